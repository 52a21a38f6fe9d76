// This file uses threshold accepting (Dueck and Scheuer, 1990): small random changes are kept unless they
// lead much further from the count that is wanted. Staying near it, the search meets a great many different
// counts, and so nearly always the right one. It works on a small maze, since 18 papers can give any count; a
// larger one grows from that by dead ends, which change nothing.

#include "cow/aim.h"

#include "core/carving.h"
#include "cow/wins.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>
#include <bit>
#include <numeric>

namespace boomoo {
namespace {

constexpr int largestCore = 11;
constexpr int rounds = 12;
constexpr int changesPerRound = 2000;
constexpr int paperKinds = 2 * Board::squares;

Paper paperOfKind(int kind) {
    return {kind < Board::squares ? Letter::M : Letter::O, kind % Board::squares};
}

/// This makes a room with a few walls, and about as many different papers as the count will need.
CowMaze firstGuess(int side, int wanted, Random& random) {
    CowMaze maze{Grid(side, side), {}, {}};
    std::vector<Cell> cells = cellsWhere(maze.grid, [side](Cell cell) {
        return std::min(cell.row, cell.column) > 0 && std::max(cell.row, cell.column) < side - 1;
    });
    random.shuffle(cells);
    cells.resize(std::max(cells.size() * 4 / 5, std::min<std::size_t>(cells.size(), 2 * paperKinds)));
    for (const Cell cell : cells) {
        maze.grid.setFloor(cell, true);
    }
    maze.cow = cells.back();
    std::vector<int> kinds(paperKinds);
    std::iota(kinds.begin(), kinds.end(), 0);
    random.shuffle(kinds);
    const int papers = std::min({5 + static_cast<int>(std::bit_width(static_cast<unsigned>(wanted))),
                                 paperKinds, static_cast<int>(cells.size()) - 1});
    for (int paper = 0; paper < papers; ++paper) {
        maze.papers[cells[paper]] = paperOfKind(kinds[paper]);
    }
    return maze;
}

CowMaze withOneChange(CowMaze maze, Random& random) {
    const Cell cell = innerCell(maze.grid, random);
    if (cell == maze.cow) {
        return maze;
    }
    const bool hadPaper = maze.papers.erase(cell) > 0;
    const int choice = random.below(100);
    if (choice < 35) {
        maze.grid.setFloor(cell, hadPaper || !maze.grid.isFloor(cell));
        return maze;
    }
    maze.grid.setFloor(cell, true);
    if (choice < 42) {
        maze.cow = cell;
    } else if (choice < 60 || maze.papers.empty()) {
        maze.papers[cell] = paperOfKind(random.below(paperKinds));
    } else {
        auto moved = maze.papers.extract(
            std::next(maze.papers.begin(), random.below(static_cast<int>(maze.papers.size()))));
        moved.key() = cell;
        maze.papers.insert(std::move(moved));
    }
    return maze;
}

/// This puts the maze in the middle of a larger one, without the floor that the cow can never reach.
CowMaze grown(const CowMaze& core, int side, Random& random, Budget& budget) {
    const int margin = (side - core.grid.width()) / 2;
    const Cell shift{margin, margin};
    CowMaze maze{Grid(side, side), *core.cow + shift, {}};
    for (const Cell cell :
         flood(core.grid, *core.cow, [&core](Cell next) { return core.grid.isFloor(next); })) {
        maze.grid.setFloor(cell + shift, true);
        if (const auto paper = core.papers.find(cell); paper != core.papers.end()) {
            maze.papers[cell + shift] = paper->second;
        }
    }
    carveOn(maze.grid, random, budget);
    return maze;
}

} // namespace

std::pair<CowMaze, int> aimAtCount(int side, int wanted, Random& random, Budget& budget) {
    const auto counted = [&budget](CowMaze maze) {
        const int count = static_cast<int>(searchWins(CowGraph(maze, budget), Board(), budget).size());
        return std::pair(std::move(maze), count);
    };
    const auto miss = [wanted](const std::pair<CowMaze, int>& candidate) {
        return std::abs(candidate.second - wanted);
    };
    const int coreSide = std::min(side, largestCore);
    auto best = counted(firstGuess(coreSide, wanted, random));
    for (int round = 0; round < rounds && miss(best) > 0; ++round) {
        auto current = counted(firstGuess(coreSide, wanted, random));
        const int threshold = 2 + wanted / 30;
        for (int change = 0; change < changesPerRound && miss(best) > 0; ++change) {
            auto candidate = counted(withOneChange(current.first, random));
            if (miss(candidate) < miss(best)) {
                best = candidate;
            }
            if (miss(candidate) <= std::max(miss(current), threshold)) {
                current = std::move(candidate);
            }
        }
    }
    return {grown(best.first, side, random, budget), best.second};
}

} // namespace boomoo
