#include "bench/bench_mazes.h"

#include "system/load.h"

#include <boomoo/experimental/cells.h>

namespace boomoo::test {

std::vector<GhostMaze> corridorMazes(int side, int ghosts) {
    Random random(1);
    std::vector<GhostMaze> mazes(10);
    for (GhostMaze& maze : mazes) {
        maze = randomCorridorMaze(random, side, side, ghosts);
    }
    return mazes;
}

GhostMaze slowestContestMaze() {
    return ghostMaze(system::readFile(BOOMOO_SOURCE "/tests/bench/slowest.txt").bytes);
}

GhostMaze largestMaze() {
    Random random(1);
    return randomCorridorMaze(random, GhostMaze::maxSide, GhostMaze::maxSide, 3);
}

CowMaze meadow(int side, int paperPercent) {
    Random random(1);
    CowMaze maze{Grid(side, side), Cell{side / 2, side / 2}, {}};
    forEachCell(maze.grid, [&](Cell cell) {
        maze.grid.setFloor(cell,
                           std::min(cell.row, cell.column) > 0 && std::max(cell.row, cell.column) < side - 1);
        if (maze.grid.isFloor(cell) && cell != maze.cow && random.percent(paperPercent)) {
            maze.papers[cell] = {random.percent(50) ? Letter::M : Letter::O, random.below(Board::squares)};
        }
    });
    return maze;
}

CowMaze gatedMeadow(int side) {
    CowMaze maze = meadow(side, 0);
    for (int square = 0; square < Board::squares; ++square) {
        maze.papers[{side - 2, 2 + 2 * square}] = {Letter::M, square};
        maze.papers[{side - 4, 2 + 2 * square}] = {Letter::O, square};
    }
    // A passage along the top, whose nine gates guard one more paper.
    for (int square = 0; square < Board::squares; ++square) {
        maze.grid.setFloor({2, 1 + square}, false);
        maze.papers[{1, 2 + square}] = {Letter::O, square};
    }
    maze.grid.setFloor({2, 1 + Board::squares}, false);
    maze.papers.erase({side - 2, 2});
    maze.papers[{1, 1}] = {Letter::M, 0};
    return maze;
}

} // namespace boomoo::test
