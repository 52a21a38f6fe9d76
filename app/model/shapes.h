#pragma once

#include <boomoo/grid.h>

namespace boomoo::app {

enum class Shape { Freehand, Line, Rectangle, Area };

/// Returns the cells of the grid that a shape dragged between two cells covers. A line's cells touch by their
/// sides, so a floor line can be walked and a wall line has no gaps. A rectangle is an outline. An area is
/// all the floor, or all the wall, that is connected to `from`.
std::vector<Cell> cellsOf(Shape shape, const Grid& grid, Cell from, Cell to);

} // namespace boomoo::app
