#pragma once

#include <boomoo/formats.h>

#include <algorithm>
#include <functional>

namespace boomoo {

/// A `Simplification` makes a maze that may be simpler, and may also be unfinished or illegal.
using Simplification = std::function<Maze()>;
using Simplifications = std::vector<Simplification>;

/// A `Block` is a square of cells.
struct Block {
    Cell corner;
    int side;

    bool contains(Cell cell) const {
        const Cell inside = cell - corner;
        return std::min(inside.row, inside.column) >= 0 && std::max(inside.row, inside.column) < side;
    }
};

/// The blocks have half the maze's side, a quarter, and so on down to one cell. Each holds one of the cells.
std::vector<Block> blocksOver(const Maze& maze, const std::vector<Cell>& cells);

/// `simplificationsOf` returns every single simplification of a finished maze, the boldest first. They refer
/// to the maze.
Simplifications simplificationsOf(const Maze& maze);

} // namespace boomoo
