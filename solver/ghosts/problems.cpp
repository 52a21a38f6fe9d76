#include "core/contest.h"
#include "core/regions.h"
#include "ghosts/about_ghosts.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/problems.h>

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;

/// This tells what is wrong with one ghost, given the ghosts before it.
Id flawOf(const Ghost& ghost, std::span<const Ghost> earlier, const Grid& grid) {
    if (ghost.letter < 'a' || ghost.letter > 'z' ||
        std::ranges::count(earlier, ghost.letter, &Ghost::letter) > 0) {
        return Id::BadGhostLetter;
    }
    if (!ghost.goal) {
        return Id::GhostWithoutGoal;
    }
    if (!ghost.start) {
        return Id::GoalWithoutGhost;
    }
    if (!grid.isFloor(*ghost.start) || !grid.isFloor(*ghost.goal)) {
        return Id::GhostInWall;
    }
    if (std::ranges::count(earlier, ghost.start, &Ghost::start) > 0 ||
        std::ranges::count(earlier, ghost.goal, &Ghost::goal) > 0) {
        return Id::GhostSharesAnEnd;
    }
    return Id::None;
}

void checkSolvable(const GhostMaze& maze, const GhostSolution& solution, const Regions& regions,
                   Problems& problems) {
    for (int index = 0; index < std::ssize(maze.ghosts); ++index) {
        const Ghost& ghost = maze.ghosts[index];
        if (ghost.start && ghost.goal && maze.grid.isFloor(*ghost.start) && maze.grid.isFloor(*ghost.goal) &&
            regions.of(*ghost.start) != regions.of(*ghost.goal)) {
            problems.push_back(
                {Problem::Kind::Impossible, aboutGhosts(Id::GoalWalledOff, maze, {&index, 1})});
        }
    }
    if (solution.reason == Reason::GhostsBlocked) {
        problems.push_back({Problem::Kind::Impossible, solution.fact});
    }
}

/// This adds a broken rule, if any cell breaks it.
void addIfSomewhere(Fact fact, Problems& problems) {
    if (!fact.cells.empty()) {
        problems.push_back({Problem::Kind::ContestRule, std::move(fact)});
    }
}

void checkContestGhosts(const GhostMaze& maze, Problems& problems) {
    std::vector<int> surplus;
    std::vector<int> misnamed;
    std::vector<Cell> hiddenGoals;
    for (int index = 0; index < std::ssize(maze.ghosts); ++index) {
        const Ghost& ghost = maze.ghosts[index];
        if (index >= contest::mostGhosts) {
            surplus.push_back(index);
        }
        if (ghost.letter >= 'a' + std::ssize(maze.ghosts)) {
            misnamed.push_back(index);
        }
        if (ghost.goal && std::ranges::count(maze.ghosts, ghost.goal, &Ghost::start) > 0) {
            hiddenGoals.push_back(*ghost.goal);
        }
    }
    Fact tooMany = aboutGhosts(Id::ContestGhostCount, maze, surplus);
    tooMany.numbers = {std::ssize(maze.ghosts)};
    addIfSomewhere(std::move(tooMany), problems);
    addIfSomewhere(aboutGhosts(Id::ContestGhostNames, maze, misnamed), problems);
    addIfSomewhere({Id::ContestGoalUnderStart, {}, std::move(hiddenGoals)}, problems);
}

void checkOpenBlocks(const Grid& grid, Budget& budget, Problems& problems) {
    const auto isOpenBlock = [&grid](Cell corner) {
        return grid.isFloor(corner) && grid.isFloor(corner + Cell{0, 1}) &&
               grid.isFloor(corner + Cell{1, 0}) && grid.isFloor(corner + Cell{1, 1});
    };
    std::vector<Cell> cells;
    for (int row = 0; row < grid.height(); ++row) {
        budget.work.spend(grid.width());
        for (int column = 0; column < grid.width(); ++column) {
            if (isOpenBlock({row, column}) || isOpenBlock({row, column - 1}) ||
                isOpenBlock({row - 1, column}) || isOpenBlock({row - 1, column - 1})) {
                cells.push_back({row, column});
            }
        }
    }
    addIfSomewhere({Id::ContestOpenBlock, {}, std::move(cells)}, problems);
}

void checkContestGrid(const Grid& grid, const Regions& regions, Budget& budget, Problems& problems) {
    if (std::min(grid.width(), grid.height()) < contest::smallestGhostSide ||
        std::max(grid.width(), grid.height()) > contest::largestGhostSide) {
        problems.push_back(
            {Problem::Kind::ContestRule, {Id::ContestGhostSides, {grid.width(), grid.height()}}});
    }
    addIfSomewhere({Id::ContestBorder, {}, borderGaps(grid)}, problems);
    for (const bool floor : {true, false}) {
        if (const int parts = regions.count(floor); parts > 1) {
            const Id id = floor ? Id::ContestFloorInPieces : Id::ContestWallsInPieces;
            addIfSomewhere({id, {parts}, regions.outsideLargest(floor)}, problems);
        }
    }
    checkOpenBlocks(grid, budget, problems);
}

} // namespace

Problems unfinishedParts(const GhostMaze& maze) {
    Problems problems;
    if (maze.ghosts.empty()) {
        problems.push_back({Problem::Kind::Unfinished, {Id::NoGhost}});
    }
    if (std::max(maze.grid.width(), maze.grid.height()) > GhostMaze::maxSide) {
        problems.push_back({Problem::Kind::Unfinished, {Id::SideTooLong, {GhostMaze::maxSide}}});
    }
    for (int index = 0; index < std::ssize(maze.ghosts); ++index) {
        const Id flaw = flawOf(maze.ghosts[index], std::span(maze.ghosts).first(index), maze.grid);
        if (flaw != Id::None) {
            problems.push_back({Problem::Kind::Unfinished, aboutGhosts(flaw, maze, {&index, 1})});
        }
    }
    return problems;
}

ProblemScan findProblems(const GhostMaze& maze, const GhostSolution& solution, const Control& control) {
    ProblemScan scan{unfinishedParts(maze)};
    Budget budget(control);
    const Reason limit = budget.run([&] {
        const Regions regions(maze.grid, budget);
        checkSolvable(maze, solution, regions, scan.problems);
        checkContestGhosts(maze, scan.problems);
        checkContestGrid(maze.grid, regions, budget, scan.problems);
    });
    if (limit != Reason::None) {
        scan.limit = limitFact(limit, control);
    } else if (solution.status == GhostSolution::Status::Unknown && solution.reason != Reason::Unfinished) {
        scan.limit = solution.fact;
    }
    return scan;
}

} // namespace boomoo
