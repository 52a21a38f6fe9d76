#pragma once

#include "render/scene.h"

namespace boomoo::app {

/// A walk as a line that never runs over itself: each time that she uses a passage again she gets a lane of
/// her own, on her right-hand side. Arrowheads tell the direction.
class WalkLine {
public:
    explicit WalkLine(const Path& walk);

    /// Paints the steps between two times. Those ahead of the cow are thin and faint.
    void paint(Scene& scene, double begin, double end, const QColor& colour, bool isAhead) const;

private:
    std::vector<QLineF> m_steps;
};

} // namespace boomoo::app
