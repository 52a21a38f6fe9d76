#pragma once

#include "render/scene.h"

namespace boomoo::app {

/// A WalkLine draws a walk as a line that never runs over itself. Each time that the cow uses a passage again
/// she gets a new lane, on her right-hand side. Arrowheads show the direction.
class WalkLine {
public:
    explicit WalkLine(const Path& walk);

    /// Paints the steps between two times. Those ahead of the cow are thin and faint.
    void paint(Scene& scene, double begin, double end, const QColor& colour, bool isAhead) const;

private:
    std::vector<QLineF> m_steps;
};

} // namespace boomoo::app
