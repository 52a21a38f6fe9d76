#include "support/mazes.h"

#include "core/carving.h"

#include <boomoo/experimental/mapf.h>

#include <stdexcept>

namespace boomoo::test {
namespace {

Maze firstMaze(std::string_view text) {
    ReadResult result = readMazes(text);
    if (result.error) {
        throw std::invalid_argument("line " + std::to_string(result.error->line) + ": " +
                                    result.error->message);
    }
    return result.mazes.front();
}

/// Makes all but about `wallPercent` of the cells floor, but at least `fewest`, and returns them shuffled.
std::vector<Cell> scatterFloor(Grid& grid, Random& random, int wallPercent, int fewest) {
    std::vector<Cell> cells;
    for (int row = 0; row < grid.height(); ++row) {
        for (int column = 0; column < grid.width(); ++column) {
            cells.push_back({row, column});
        }
    }
    random.shuffle(cells);
    cells.resize(std::max<std::size_t>(fewest, cells.size() * (100 - wallPercent) / 100));
    for (const Cell cell : cells) {
        grid.setFloor(cell, true);
    }
    return cells;
}

GhostMaze withGhosts(const Grid& grid, int ghosts, Random& random) {
    std::vector<Cell> starts = floorCells(grid);
    std::vector<Cell> goals = starts;
    random.shuffle(starts);
    random.shuffle(goals);
    GhostMaze maze{grid, {}};
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        maze.ghosts.push_back({static_cast<char>('a' + ghost), starts[ghost], goals[ghost]});
    }
    return maze;
}

} // namespace

GhostMaze ghostMaze(std::string_view text) {
    return std::get<GhostMaze>(firstMaze(text));
}

CowMaze cowMaze(std::string_view text) {
    return std::get<CowMaze>(firstMaze(text));
}

std::string written(const Maze& maze) {
    return writeMazes({&maze, 1});
}

GhostMaze withOnly(const GhostMaze& maze, std::span<const int> ghosts) {
    GhostMaze fewer{maze.grid, {}};
    for (const int ghost : ghosts) {
        fewer.ghosts.push_back(maze.ghosts[ghost]);
    }
    return fewer;
}

GhostMaze randomGhostMaze(Random& random, int width, int height, int ghosts, int wallPercent) {
    Grid grid(width, height);
    scatterFloor(grid, random, wallPercent, ghosts);
    return withGhosts(grid, ghosts, random);
}

GhostMaze randomCorridorMaze(Random& random, int width, int height, int ghosts) {
    Budget budget({});
    return withGhosts(carveCorridors(width, height, random, budget), ghosts, random);
}

GhostMaze windingMaze(int side) {
    GhostMaze maze{
        Grid(side, side),
        {{'a', Cell{1, 1}, Cell{1, 6}}, {'b', Cell{1, 2}, Cell{1, 5}}, {'c', Cell{1, 3}, Cell{1, 4}}}};
    const int lastRow = (side - 2) / 2 * 2 - 1;
    for (int row = 1; row <= lastRow; ++row) {
        for (int column = 1; column < side - 1; ++column) {
            maze.grid.setFloor({row, column}, row % 2 == 1 || column == (row % 4 == 2 ? side - 2 : 1));
        }
    }
    maze.grid.setFloor({lastRow + 1, side / 2}, true);
    return maze;
}

CowMaze randomCowMaze(Random& random, int side, int wallPercent, int paperPercent) {
    CowMaze maze{Grid(side, side), {}, {}};
    for (const Cell cell : scatterFloor(maze.grid, random, wallPercent, 1)) {
        if (!maze.cow) {
            maze.cow = cell;
        } else if (random.percent(paperPercent)) {
            maze.papers[cell] = {random.percent(40) ? Letter::M : Letter::O, random.below(Board::squares)};
        }
    }
    return maze;
}

GhostMaze endlessMaze() {
    constexpr int ghosts = 20;
    constexpr int length = 60;
    GhostMaze maze{Grid(length, 2), {}};
    for (int column = 0; column < length; ++column) {
        maze.grid.setFloor({0, column}, true);
        maze.grid.setFloor({1, column}, column == 25 || column == 35);
    }
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        maze.ghosts.push_back({static_cast<char>('a' + ghost), Cell{0, ghost}, Cell{0, length - 1 - ghost}});
    }
    return maze;
}

GhostMaze jammedMaze() {
    Random random(2);
    return randomCorridorMaze(random, 13, 13, 26);
}

CowMaze everyWinMaze() {
    CowMaze maze{Grid(11, 11), Cell{5, 1}, {}};
    for (int square = 0; square < Board::squares; ++square) {
        for (const int row : {4, 5, 6}) {
            maze.grid.setFloor({row, square + 1}, true);
        }
        maze.papers[{4, square + 1}] = {Letter::M, square};
        maze.papers[{6, square + 1}] = {Letter::O, square};
    }
    return maze;
}

Fleet marchingFleet(int agents, int steps) {
    GhostMaze maze{Grid(steps + 1, agents), {}};
    Plan plan;
    for (int row = 0; row < agents; ++row) {
        Path& path = plan.paths.emplace_back();
        for (int column = 0; column <= steps; ++column) {
            maze.grid.setFloor(path.emplace_back(Cell{row, column}), true);
        }
        maze.ghosts.push_back({'a', path.front(), path.back()});
    }
    return {maze.grid, writeScenario(maze, "open.map"), plan};
}

} // namespace boomoo::test
