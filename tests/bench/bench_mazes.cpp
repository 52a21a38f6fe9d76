#include "bench/bench_mazes.h"

#include "core/carving.h"
#include "ghosts/stuck.h"
#include "system/load.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>
#include <set>

namespace boomoo::test {
namespace {

GhostMaze withGhosts(Grid grid, int ghosts, Random& random) {
    std::vector<Cell> starts = floorCells(grid);
    std::vector<Cell> goals = starts;
    random.shuffle(starts);
    random.shuffle(goals);
    GhostMaze maze{std::move(grid), {}};
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        maze.ghosts.push_back({static_cast<char>('a' + ghost), starts[ghost], goals[ghost]});
    }
    return maze;
}

std::vector<GhostMaze> tenPlacings(const Grid& grid, int ghosts) {
    Random random(1);
    std::vector<GhostMaze> mazes(10);
    std::ranges::generate(mazes, [&] { return withGhosts(grid, ghosts, random); });
    return mazes;
}

Grid carveLabyrinth(int side, Random& random) {
    Grid grid(side, side);
    grid.setFloor({1, 1}, true);
    for (std::vector<Cell> path{{1, 1}}; !path.empty();) {
        std::vector<Cell> ways;
        std::ranges::copy_if(directions, std::back_inserter(ways), [&](Cell way) {
            return grid.contains(path.back() + way + way) && !grid.isFloor(path.back() + way + way);
        });
        if (ways.empty()) {
            path.pop_back();
            continue;
        }
        const Cell way = random.pick(ways);
        grid.setFloor(path.back() + way, true);
        path.push_back(path.back() + way + way);
        grid.setFloor(path.back(), true);
    }
    return grid;
}

} // namespace

std::vector<GhostMaze> labyrinths(int side, int ghosts, int count) {
    Random random(1);
    std::vector<GhostMaze> mazes(count);
    std::ranges::generate(mazes, [&] { return withGhosts(carveLabyrinth(side, random), ghosts, random); });
    return mazes;
}

std::vector<GhostMaze> spirals(int side, int ghosts) {
    Grid grid(side, side);
    Cell cell{1, 1};
    Cell way{0, 1};
    // The spiral's first three arms are equally long, and each later pair is shorter by two.
    for (int arm = 0, length = side - 3; length > 0; ++arm, length -= arm > 2 && arm % 2 == 1 ? 2 : 0) {
        for (int step = 0; step < length; ++step, cell = cell + way) {
            grid.setFloor(cell, true);
        }
        way = {way.column, -way.row};
    }
    forEachCell(grid, [&](Cell inner) {
        if (std::max(std::abs(inner.row - side / 2), std::abs(inner.column - side / 2)) <= 1) {
            grid.setFloor(inner, true);
        }
    });
    return tenPlacings(grid, ghosts);
}

std::vector<GhostMaze> rooms(int side, int ghosts) {
    Grid grid(side, side);
    forEachCell(grid, [&grid](Cell cell) { grid.setFloor(cell, true); });
    return tenPlacings(grid, ghosts);
}

std::vector<GhostMaze> corridorMazes(int side, int ghosts) {
    Random random(1);
    std::vector<GhostMaze> mazes(10);
    for (GhostMaze& maze : mazes) {
        maze = randomCorridorMaze(random, side, side, ghosts);
    }
    return mazes;
}

std::vector<GhostMaze> packedFloors() {
    Random random(1);
    std::vector<GhostMaze> mazes;
    while (mazes.size() < 40) {
        // A floor that mostly grows from its newest cell has corridors as well as rooms.
        Grid grid(27, 27);
        std::vector<Cell> floor{{13, 13}};
        grid.setFloor(floor.front(), true);
        for (const int cells = random.between(9, 13); std::ssize(floor) < cells;) {
            const Cell next =
                (random.percent(80) ? floor.back() : random.pick(floor)) + directions[random.below(4)];
            if (!grid.isFloor(next)) {
                grid.setFloor(floor.emplace_back(next), true);
            }
        }
        GhostMaze maze = withGhosts(std::move(grid), random.between(6, 9), random);
        Budget budget({});
        if (findStuck(Instance(maze, budget).team(), budget).ghosts.empty()) {
            mazes.push_back(std::move(maze));
        }
    }
    return mazes;
}

std::vector<GhostMaze> snakes(int side, int ghosts) {
    return tenPlacings(windingMaze(side).grid, ghosts);
}

Fleet wanderingFleet(int agents, int steps) {
    Random random(1);
    Fleet fleet{randomGhostMaze(random, 64, 64, 1, 10).grid};
    std::vector<Cell> floor = floorCells(fleet.grid);
    random.shuffle(floor);
    std::set<Cell> taken(floor.begin(), floor.begin() + agents);
    for (const Cell start : taken) {
        fleet.plan.paths.push_back({start});
    }
    for (int step = 0; step < steps; ++step) {
        for (Path& path : fleet.plan.paths) {
            const Cell here = path.back();
            const Cell next = here + directions[random.below(4)];
            const bool moves = fleet.grid.isFloor(next) && taken.insert(next).second && taken.erase(here) > 0;
            path.push_back(moves ? next : here);
        }
    }
    return fleet;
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
    // A passage runs along the top, where nine papers lie in the way to one more.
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
