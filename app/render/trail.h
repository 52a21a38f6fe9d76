#pragma once

#include "render/scene.h"

namespace boomoo::app {

/// A path, made ready for painting: solid behind the walker and dotted ahead. Only what is in view is drawn.
class Trail {
public:
    struct Style {
        QColor colour;
        double width = 0.08;
        double offset = 0; ///< From the cells' centres, so that several trails can share a corridor.
    };

    explicit Trail(Path path);

    const Path& path() const { return m_path; }

    /// Where the walker is. A walk starts and stops gently.
    QPointF positionAt(double time) const;

    /// The move that is being made, or else the next one; zero if there is none.
    QPointF headingAt(double time) const;

    void paintAhead(Scene& scene, double time, const Style& style) const;
    void paintBehind(Scene& scene, double time, const Style& style) const;

    /// The whole path in one of several patterns of dashes, for a picture without colours.
    void paintDashed(Scene& scene, const Style& style, int pattern) const;

private:
    /// Moves in one direction, with no wait between them.
    struct Leg {
        int firstStep;
        int lastStep;
    };

    /// Calls `draw(from, to)` for what is in view of each leg between two times.
    template <typename Draw>
    void forEachLeg(const Scene& scene, double begin, double end, double offset, Draw draw) const;

    Path m_path;
    std::vector<Leg> m_legs;
    std::vector<QRectF> m_bounds; ///< Of each batch of legs.
};

} // namespace boomoo::app
