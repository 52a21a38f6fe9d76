#include "judge/simplify.h"

#include "core/carving.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>

namespace boomoo {
namespace {

Maze keeping(const Maze& maze, const std::function<bool(Cell)>& isKept) {
    return remapped(maze, gridOf(maze).width(), gridOf(maze).height(),
                    [&](Cell cell) { return isKept(cell) ? std::optional(cell) : std::nullopt; });
}

/// `cut` walls up the bare floor in a block, and all that is then cut off.
Maze cut(const Maze& maze, Block block) {
    const Grid& grid = gridOf(maze);
    const std::vector<Cell> pieces = entryOf(maze).pieceCells(maze);
    std::vector<Cell> reached = flood(grid, pieces.front(), [&](Cell cell) {
        return grid.isFloor(cell) && (!block.contains(cell) || std::ranges::count(pieces, cell) > 0);
    });
    std::ranges::sort(reached);
    return keeping(maze, [&](Cell cell) { return std::ranges::binary_search(reached, cell); });
}

/// `withoutLine` takes out a row, a column or both; -1 stands for none. A side that must keep its length gets
/// more wall.
Maze withoutLine(const Maze& maze, int row, int column) {
    const Grid& grid = gridOf(maze);
    const auto [width, height] = entryOf(maze).allowedSides(grid, grid.width() - (column < 0 ? 0 : 1),
                                                            grid.height() - (row < 0 ? 0 : 1));
    return remapped(maze, width, height, [=](Cell cell) -> std::optional<Cell> {
        if (cell.row == row || cell.column == column) {
            return std::nullopt;
        }
        return cell - Cell{row >= 0 && cell.row > row ? 1 : 0, column >= 0 && cell.column > column ? 1 : 0};
    });
}

/// `withPiecePushed` walls up a cell with a piece. That piece, and those in its way, move up towards the
/// nearest bare floor.
Maze withPiecePushed(const Maze& maze, Cell end) {
    const std::vector<Cell> pieces = entryOf(maze).pieceCells(maze);
    std::map<Cell, Cell> cameFrom{{end, end}};
    std::vector<Cell> queue{end};
    std::size_t next = 0;
    for (; next < queue.size() && std::ranges::count(pieces, queue[next]) > 0; ++next) {
        for (const Cell direction : directions) {
            if (const Cell cell = queue[next] + direction;
                gridOf(maze).isFloor(cell) && cameFrom.emplace(cell, queue[next]).second) {
                queue.push_back(cell);
            }
        }
    }
    std::map<Cell, Cell> goesTo;
    for (Cell cell = next < queue.size() ? queue[next] : end; cell != end; cell = cameFrom[cell]) {
        goesTo[cameFrom[cell]] = cell;
    }
    const Maze moved = entryOf(maze).withPiecesMapped(
        maze, [&](Cell cell) { return goesTo.contains(cell) ? goesTo[cell] : cell; });
    return keeping(moved, [end](Cell cell) { return cell != end; });
}

void dropLines(const Maze& maze, Simplifications& all) {
    const Grid& grid = gridOf(maze);
    // A square stays square if it loses a row and a column at once.
    for (const int row : {0, grid.height() - 1}) {
        for (const int column : {0, grid.width() - 1}) {
            all.emplace_back([&maze, row, column] { return withoutLine(maze, row, column); });
        }
    }
    for (int row = 0; row < grid.height(); ++row) {
        all.emplace_back([&maze, row] { return withoutLine(maze, row, -1); });
    }
    for (int column = 0; column < grid.width(); ++column) {
        all.emplace_back([&maze, column] { return withoutLine(maze, -1, column); });
    }
}

void movePieces(const Maze& maze, Simplifications& all) {
    for (const Cell piece : entryOf(maze).pieceCells(maze)) {
        all.emplace_back([&maze, piece] { return withPiecePushed(maze, piece); });
        for (const Cell direction : directions) {
            const Cell to = piece + direction;
            if (ghostCount(maze) > 0 && gridOf(maze).isFloor(to)) {
                all.emplace_back([&maze, piece, to] {
                    return entryOf(maze).withPiecesMapped(
                        maze, [=](Cell cell) { return cell == piece ? to : (cell == to ? piece : cell); });
                });
            }
        }
    }
}

} // namespace

std::vector<Block> blocksOver(const Maze& maze, const std::vector<Cell>& cells) {
    std::vector<Block> blocks;
    for (int side = longerSide(maze) / 2; side > 0; side /= 2) {
        std::set<Cell> corners;
        for (const Cell cell : cells) {
            corners.insert({cell.row / side * side, cell.column / side * side});
        }
        for (const Cell corner : corners) {
            blocks.push_back({corner, side});
        }
    }
    return blocks;
}

Simplifications simplificationsOf(const Maze& maze) {
    Simplifications all = entryOf(maze).withFewerPieces(maze);
    for (const Block block : blocksOver(maze, floorCells(gridOf(maze)))) {
        all.emplace_back([&maze, block] { return cut(maze, block); });
        if (block.side == 1 && entryOf(maze).unreachableFloorMatters()) {
            all.emplace_back([&maze, block] {
                return keeping(maze, [block](Cell cell) { return cell != block.corner; });
            });
        }
    }
    dropLines(maze, all);
    movePieces(maze, all);
    all.emplace_back([&maze] { return turned(maze, transposition); });
    return all;
}

} // namespace boomoo
