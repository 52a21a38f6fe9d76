#include "ghosts/problems.h"

#include "core/phrases.h"
#include "core/regions.h"

#include <algorithm>

namespace boomoo {
namespace {

using Kind = Problem::Kind;

constexpr int smallestContestSide = 4;
constexpr int largestContestSide = 16;
constexpr int mostContestGhosts = 3;

std::string nameOf(const Ghost& ghost) {
    return std::string("Ghost ") + ghost.letter;
}

std::vector<Cell> piecesOf(const Ghost& ghost) {
    std::vector<Cell> cells;
    for (const std::optional<Cell>& piece : {ghost.start, ghost.goal}) {
        if (piece) {
            cells.push_back(*piece);
        }
    }
    return cells;
}

/// What is wrong with one ghost, given the ghosts before it, or nothing.
std::string flawOf(const Ghost& ghost, std::span<const Ghost> earlier, const Grid& grid) {
    if (ghost.letter < 'a' || ghost.letter > 'z' ||
        std::ranges::count(earlier, ghost.letter, &Ghost::letter) > 0) {
        return "Each ghost needs a letter of its own, from a to z.";
    }
    if (!ghost.goal) {
        return nameOf(ghost) + " has no goal.";
    }
    if (!ghost.start) {
        return std::string("Goal ") + upperCase(ghost.letter) + " has no ghost.";
    }
    if (!grid.isFloor(*ghost.start) || !grid.isFloor(*ghost.goal)) {
        return nameOf(ghost) + " has its start or its goal in a wall.";
    }
    if (std::ranges::count(earlier, ghost.start, &Ghost::start) > 0 ||
        std::ranges::count(earlier, ghost.goal, &Ghost::goal) > 0) {
        return nameOf(ghost) + " shares its start or its goal with another ghost.";
    }
    return {};
}

void checkSolvable(const GhostMaze& maze, const GhostSolution& solution, const Regions& regions,
                   Problems& problems) {
    for (const Ghost& ghost : maze.ghosts) {
        if (ghost.start && ghost.goal && maze.grid.isFloor(*ghost.start) && maze.grid.isFloor(*ghost.goal) &&
            regions.of(*ghost.start) != regions.of(*ghost.goal)) {
            problems.push_back({Kind::Impossible, walledOffMessage(ghost), piecesOf(ghost)});
        }
    }
    if (solution.reason == Reason::GhostsBlocked) {
        Problem problem{Kind::Impossible, solution.message, {}};
        for (const int ghost : solution.stuckGhosts) {
            std::ranges::copy(piecesOf(maze.ghosts[ghost]), std::back_inserter(problem.cells));
        }
        problems.push_back(std::move(problem));
    }
}

void checkContestGhosts(const GhostMaze& maze, Problems& problems) {
    Problem surplus{Kind::ContestRule,
                    "The contest allows 3 ghosts, not " + std::to_string(maze.ghosts.size()) + "."};
    Problem misnamed{Kind::ContestRule, "The contest names its ghosts from a, with no letter left out."};
    Problem hidden{Kind::ContestRule, "The contest has no goal under a start."};
    for (int index = 0; index < std::ssize(maze.ghosts); ++index) {
        const Ghost& ghost = maze.ghosts[index];
        if (index >= mostContestGhosts) {
            std::ranges::copy(piecesOf(ghost), std::back_inserter(surplus.cells));
        }
        if (ghost.letter >= 'a' + std::ssize(maze.ghosts)) {
            std::ranges::copy(piecesOf(ghost), std::back_inserter(misnamed.cells));
        }
        if (ghost.goal && std::ranges::count(maze.ghosts, ghost.goal, &Ghost::start) > 0) {
            hidden.cells.push_back(*ghost.goal);
        }
    }
    for (Problem* problem : {&surplus, &misnamed, &hidden}) {
        if (!problem->cells.empty()) {
            problems.push_back(std::move(*problem));
        }
    }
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
    if (!cells.empty()) {
        std::string message = "The contest wants a wall in every 2×2 block; the one at " +
                              placeOf(cells.front()) + " has none.";
        problems.push_back({Kind::ContestRule, std::move(message), std::move(cells)});
    }
}

void checkContestGrid(const Grid& grid, const Regions& regions, Budget& budget, Problems& problems) {
    if (std::min(grid.width(), grid.height()) < smallestContestSide ||
        std::max(grid.width(), grid.height()) > largestContestSide) {
        problems.push_back({Kind::ContestRule, "The contest wants sides of 4 to 16, not " +
                                                   std::to_string(grid.width()) + "×" +
                                                   std::to_string(grid.height()) + "."});
    }
    checkWallBorder(grid, problems);
    for (const bool floor : {true, false}) {
        if (const int parts = regions.count(floor); parts > 1) {
            std::vector<Cell> strays = regions.strays(floor);
            std::string message = std::string("The contest wants ") + (floor ? "the floor" : "the walls") +
                                  " in one piece, not " + grouped(parts) + "; one is cut off at " +
                                  placeOf(strays.front()) + ".";
            problems.push_back({Kind::ContestRule, std::move(message), std::move(strays)});
        }
    }
    checkOpenBlocks(grid, budget, problems);
}

} // namespace

Problems unfinishedParts(const GhostMaze& maze) {
    Problems problems;
    if (maze.ghosts.empty()) {
        problems.push_back({Kind::Unfinished, "The maze has no ghost."});
    }
    if (std::max(maze.grid.width(), maze.grid.height()) > GhostMaze::maxSide) {
        problems.push_back(
            {Kind::Unfinished, "A side is past the limit of " + grouped(GhostMaze::maxSide) + "."});
    }
    for (std::size_t index = 0; index < maze.ghosts.size(); ++index) {
        const Ghost& ghost = maze.ghosts[index];
        if (std::string flaw = flawOf(ghost, std::span(maze.ghosts).first(index), maze.grid); !flaw.empty()) {
            problems.push_back({Kind::Unfinished, std::move(flaw), piecesOf(ghost)});
        }
    }
    return problems;
}

Problems problemsOf(const GhostMaze& maze, const GhostSolution& solution, Budget& budget) {
    Problems problems = unfinishedParts(maze);
    const Regions regions(maze.grid, budget);
    checkSolvable(maze, solution, regions, problems);
    checkContestGhosts(maze, problems);
    checkContestGrid(maze.grid, regions, budget, problems);
    return problems;
}

std::string lettersOf(const GhostMaze& maze, std::span<const int> ghosts) {
    std::vector<std::string> letters;
    for (const int ghost : ghosts) {
        letters.emplace_back(1, maze.ghosts[ghost].letter);
    }
    return listed(letters);
}

std::string walledOffMessage(const Ghost& ghost) {
    return std::string("Goal ") + upperCase(ghost.letter) + " is walled off from ghost " + ghost.letter + ".";
}

} // namespace boomoo
