#pragma once

#include "render/scene.h"

namespace boomoo::app {

/// Paints the walls and the floor. On a device with pixels, the cost depends on the screen's area, not the
/// maze's.
void paintTerrain(Scene& scene, const Grid& grid);

} // namespace boomoo::app
