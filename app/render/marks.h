#pragma once

#include "render/scene.h"

namespace boomoo::app {

/// Points from a cell to its neighbour.
void paintArrow(Scene& scene, Cell from, Cell to, const QColor& colour);

} // namespace boomoo::app
