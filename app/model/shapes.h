#pragma once

#include <boomoo/grid.h>

namespace boomoo::app {

enum class Shape { Freehand, Line, Rectangle, Area };

/// The cells of the grid that a shape dragged between two cells covers. A line's cells touch by their sides,
/// so a floor line can be walked and a wall line has no chinks. A rectangle is an outline. An area is what
/// hangs together with `from` and is of its kind.
std::vector<Cell> cellsOf(Shape shape, const Grid& grid, Cell from, Cell to);

} // namespace boomoo::app
