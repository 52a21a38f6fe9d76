#pragma once

#include "render/scene.h"

namespace boomoo::app {

/// Paints an arrow from a cell to its neighbour.
void paintArrow(Scene& scene, Cell from, Cell to, const QColor& colour);

/// Paints a ring with four ticks round a point, large enough to be found at any zoom.
void paintSpotlight(Scene& scene, QPointF centre, const QColor& colour);

} // namespace boomoo::app
