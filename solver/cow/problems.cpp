#include "core/budget.h"
#include "core/contest.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/problems.h>

namespace boomoo {
namespace {

using Id = Fact::Id;

} // namespace

Problems unfinishedParts(const CowMaze& maze) {
    Problems problems;
    if (!maze.cow) {
        problems.push_back({Problem::Kind::Unfinished, {Id::NoCow}});
    } else if (!maze.grid.isFloor(*maze.cow) || maze.papers.contains(*maze.cow)) {
        problems.push_back({Problem::Kind::Unfinished, {Id::CowNotOnFloor, {}, {*maze.cow}}});
    }
    if (maze.grid.width() != maze.grid.height() || maze.grid.width() > CowMaze::maxSide) {
        problems.push_back({Problem::Kind::Unfinished, {Id::CowMazeNotSquare, {CowMaze::maxSide}}});
    }
    for (const auto& [cell, paper] : maze.papers) {
        if (!maze.grid.isFloor(cell) || paper.square < 0 || paper.square >= Board::squares ||
            (paper.letter != Letter::M && paper.letter != Letter::O)) {
            problems.push_back({Problem::Kind::Unfinished, {Id::BadPaper, {}, {cell}}});
        }
    }
    return problems;
}

ProblemScan findProblems(const CowMaze& maze, const Control& control) {
    ProblemScan scan{unfinishedParts(maze)};
    const Reason limit = Budget(control).run([&] {
        if (const int side = maze.grid.width();
            side < contest::smallestCowSide || side > contest::largestCowSide) {
            scan.problems.push_back({Problem::Kind::ContestRule, {Id::ContestCowSide, {side}}});
        }
        if (std::vector<Cell> gaps = borderGaps(maze.grid); !gaps.empty()) {
            scan.problems.push_back({Problem::Kind::ContestRule, {Id::ContestBorder, {}, std::move(gaps)}});
        }
    });
    scan.limit = limitFact(limit, control);
    return scan;
}

} // namespace boomoo
