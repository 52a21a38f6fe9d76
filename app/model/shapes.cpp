#include "model/shapes.h"

#include <boomoo/experimental/cells.h>

#include <cstdlib>

namespace boomoo::app {
namespace {

void addLine(std::vector<Cell>& cells, Cell from, Cell to) {
    const long long rows = std::abs(to.row - from.row);
    const long long columns = std::abs(to.column - from.column);
    Cell cell = from;
    cells.push_back(cell);
    for (long long down = 0, across = 0; cell != to; cells.push_back(cell)) {
        // The line crosses whichever edge of the cell the exact line meets first.
        if ((2 * across + 1) * rows < (2 * down + 1) * columns) {
            ++across;
            cell.column += to.column > from.column ? 1 : -1;
        } else {
            ++down;
            cell.row += to.row > from.row ? 1 : -1;
        }
    }
}

} // namespace

std::vector<Cell> cellsOf(Shape shape, const Grid& grid, Cell from, Cell to) {
    std::vector<Cell> cells;
    if (shape == Shape::Rectangle) {
        for (const Cell corner : {Cell{from.row, to.column}, Cell{to.row, from.column}}) {
            addLine(cells, from, corner);
            addLine(cells, corner, to);
        }
    } else if (shape != Shape::Area) {
        addLine(cells, from, to);
    } else if (grid.contains(from)) {
        cells = flood(grid, from, [&](Cell cell) { return grid.isFloor(cell) == grid.isFloor(from); });
    }
    std::erase_if(cells, [&grid](Cell cell) { return !grid.contains(cell); });
    return cells;
}

} // namespace boomoo::app
