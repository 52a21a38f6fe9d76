#pragma once

#include <boomoo/grid.h>

namespace boomoo {

/// Calls `visit(cell)` for every cell, row by row.
template <typename Visit>
void forEachCell(const Grid& grid, Visit&& visit) {
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            visit(Cell{row, column});
        }
    }
}

/// The cells, row by row, that `wanted` accepts.
template <typename Wanted>
std::vector<Cell> cellsWhere(const Grid& grid, Wanted&& wanted) {
    std::vector<Cell> cells;
    forEachCell(grid, [&](Cell cell) {
        if (wanted(cell)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

} // namespace boomoo
