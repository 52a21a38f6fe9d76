#pragma once

#include "render/scene.h"

namespace boomoo::app {

/// Returns how much of a move is made after a share of its time. The speed at either end is the usual one if
/// the walk goes on there, and otherwise zero.
double easedShare(double share, bool entersMoving, bool leavesMoving);

/// A trail paints a path, solid behind the walker and dotted ahead. Only what is in view is drawn.
class Trail {
public:
    struct Style {
        QColor colour;
        double width = 0.08;
        /// The trail is shifted this far from the cells' centres, so that several trails can share a
        /// corridor.
        double offset = 0;
        /// With 3 or more corners, a bead of that shape on each cell tells the trail apart without colour.
        int beadCorners = 0;
    };

    explicit Trail(Path path);

    const Path& path() const { return m_path; }

    /// Returns where the walker is. A walk starts and stops gently.
    QPointF positionAt(double time) const;

    /// Returns the move that is being made, or else the next one, or zero if there is none.
    QPointF headingAt(double time) const;

    void paintAhead(Scene& scene, double time, const Style& style) const;
    void paintBehind(Scene& scene, double time, const Style& style) const;

    /// Paints the whole path in one of several patterns of dashes, for a picture without colours.
    void paintDashed(Scene& scene, const Style& style, int pattern) const;

private:
    /// A leg is a series of moves in one direction, with no wait between them.
    struct Leg {
        int firstStep;
        int lastStep;
    };

    /// Calls `draw(from, to)` for what is in view of each leg between two times.
    template <typename Draw>
    void forEachLeg(const Scene& scene, double begin, double end, double offset, Draw draw) const;

    void paintBeads(Scene& scene, double begin, double end, const Style& style, double diameter) const;

    Path m_path;
    std::vector<Leg> m_legs;
    std::vector<QRectF> m_bounds; ///< Each batch of legs has one bounding rectangle.
};

} // namespace boomoo::app
