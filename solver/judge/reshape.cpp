#include "judge/reshape.h"

#include "core/carving.h"
#include "judge/puzzle_entry.h"

namespace boomoo {

Maze remapped(const Maze& maze, int width, int height, const CellMap& map) {
    Grid grid(width, height);
    for (const Cell cell : floorCells(gridOf(maze))) {
        if (const std::optional<Cell> place = map(cell)) {
            grid.setFloor(*place, true);
        }
    }
    Maze result = entryOf(maze).withPiecesMapped(maze, map);
    std::visit([&grid](auto& one) { one.grid = std::move(grid); }, result);
    return result;
}

Maze padded(const Maze& maze, int width, int height) {
    return remapped(maze, width, height, [](Cell cell) { return cell; });
}

Maze turned(const Maze& maze, int symmetry) {
    const int width = gridOf(maze).width();
    const int height = gridOf(maze).height();
    const bool transposes = (symmetry & transposition) != 0;
    return remapped(maze, transposes ? height : width, transposes ? width : height, [=](Cell cell) {
        const int row = (symmetry & 1) != 0 ? height - 1 - cell.row : cell.row;
        const int column = (symmetry & 2) != 0 ? width - 1 - cell.column : cell.column;
        return transposes ? Cell{column, row} : Cell{row, column};
    });
}

} // namespace boomoo
