#include "judge/reshape.h"

#include "core/carving.h"

#include <utility>

namespace boomoo {

std::vector<Cell> pieceCells(const Maze& maze) {
    std::vector<Cell> cells;
    if (const auto* cow = std::get_if<CowMaze>(&maze)) {
        cells.push_back(*cow->cow);
        for (const auto& [cell, paper] : cow->papers) {
            cells.push_back(cell);
        }
    } else {
        for (const Ghost& ghost : std::get<GhostMaze>(maze).ghosts) {
            cells.insert(cells.end(), {*ghost.start, *ghost.goal});
        }
    }
    return cells;
}

Maze withPiecesMapped(Maze maze, const CellMap& map) {
    if (auto* cow = std::get_if<CowMaze>(&maze)) {
        cow->cow = map(*cow->cow);
        for (const auto& [cell, paper] : std::exchange(cow->papers, {})) {
            if (const std::optional<Cell> place = map(cell)) {
                cow->papers[*place] = paper;
            }
        }
    } else {
        for (Ghost& ghost : std::get<GhostMaze>(maze).ghosts) {
            ghost = {ghost.letter, map(*ghost.start), map(*ghost.goal)};
        }
    }
    return maze;
}

Maze remapped(const Maze& maze, int width, int height, const CellMap& map) {
    Grid grid(width, height);
    for (const Cell cell : floorCells(gridOf(maze))) {
        if (const std::optional<Cell> place = map(cell)) {
            grid.setFloor(*place, true);
        }
    }
    Maze result = withPiecesMapped(maze, map);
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
