#pragma once

// Experimental: this header may change in any release.

#include <boomoo/grid.h>

namespace boomoo {

/// This calls `visit(cell)` for every cell, row by row.
template <typename Visit>
void forEachCell(const Grid& grid, Visit&& visit) {
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            visit(Cell{row, column});
        }
    }
}

/// This lists, row by row, the cells that `wanted` accepts.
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

/// This lists the cells that can be reached from `start` by moves onto cells of the grid that `enter`
/// accepts. `enter` is asked about each cell at most once, and not about `start`.
template <typename Enter>
std::vector<Cell> flood(const Grid& grid, Cell start, Enter&& enter) {
    std::vector<bool> seen(static_cast<std::size_t>(grid.width()) * grid.height());
    std::vector<Cell> reached{start};
    seen[grid.index(start)] = true;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Cell direction : directions) {
            const Cell cell = reached[next] + direction;
            if (grid.contains(cell) && !seen[grid.index(cell)]) {
                seen[grid.index(cell)] = true;
                if (enter(cell)) {
                    reached.push_back(cell);
                }
            }
        }
    }
    return reached;
}

/// This lists the floor cells on the border, row by row. Neither contest allows any.
std::vector<Cell> borderGaps(const Grid& grid);

/// This lists the floor cells in an order that follows the corridors: depth-first from one end of a longest
/// path, short branches first. Most neighbours in the maze are then neighbours in the list.
std::vector<Cell> floorAlongCorridors(const Grid& grid);

} // namespace boomoo
