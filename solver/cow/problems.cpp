#include "cow/problems.h"

#include "core/phrases.h"

namespace boomoo {
namespace {

using Kind = Problem::Kind;

constexpr int smallestContestSide = 3;
constexpr int largestContestSide = 25;

} // namespace

Problems unfinishedParts(const CowMaze& maze) {
    Problems problems;
    if (!maze.cow) {
        problems.push_back({Kind::Unfinished, "The maze has no cow (BBB)."});
    } else if (!maze.grid.isFloor(*maze.cow) || maze.papers.contains(*maze.cow)) {
        problems.push_back({Kind::Unfinished, "The cow must start on bare floor.", {*maze.cow}});
    }
    if (maze.grid.width() != maze.grid.height() || maze.grid.width() > CowMaze::maxSide) {
        problems.push_back({Kind::Unfinished, "A cow maze must be square, with a side of at most " +
                                                  grouped(CowMaze::maxSide) + "."});
    }
    for (const auto& [cell, paper] : maze.papers) {
        if (!maze.grid.isFloor(cell) || paper.square < 0 || paper.square >= Board::squares ||
            (paper.letter != Letter::M && paper.letter != Letter::O)) {
            problems.push_back({Kind::Unfinished,
                                "The paper at " + placeOf(cell) +
                                    " must lie on the floor and write M or O in one of 9 squares.",
                                {cell}});
        }
    }
    return problems;
}

Problems problemsOf(const CowMaze& maze) {
    Problems problems = unfinishedParts(maze);
    if (const int side = maze.grid.width(); side < smallestContestSide || side > largestContestSide) {
        problems.push_back(
            {Kind::ContestRule, "The contest wants a side of 3 to 25, not " + std::to_string(side) + "."});
    }
    checkWallBorder(maze.grid, problems);
    return problems;
}

} // namespace boomoo
