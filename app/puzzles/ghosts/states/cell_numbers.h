#pragma once

#include "render/legend.h"

#include <span>

namespace boomoo::app {

/// Writes each floor cell's number once, in its corner. Those of the `marked` cells are on a tag, which shows
/// over a ghost and at any zoom. `numberOf` gives -1 for a wall.
void paintCellNumbers(Scene& scene, const Grid& grid, const std::function<int(Cell)>& numberOf,
                      std::span<const Cell> marked);
LegendEntry cellNumberEntry(const Theme& theme);

} // namespace boomoo::app
