#pragma once

#include "render/scene.h"

#include <boomoo/cow.h>

#include <vector>

namespace boomoo::app {

/// A WalkLine draws a walk as a smooth line that never runs along itself. Where the cow uses a passage more
/// than once, each use gets a lane on her right-hand side.
class WalkLine {
public:
    explicit WalkLine(const Path& walk);

    /// Paints the line solid up to a moment, and dotted from there on.
    void paint(Scene& scene, double time) const;

private:
    /// Each step crosses the edge between two cells at one point.
    struct Crossing {
        QPointF point;
        QPointF heading;
    };

    /// Returns the point of the line at a moment.
    QPointF pointAt(double time) const;

    QPointF m_start;
    QPointF m_end;
    std::vector<Crossing> m_crossings;
};

} // namespace boomoo::app
