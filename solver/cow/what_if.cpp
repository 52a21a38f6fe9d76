// The count depends only on which papers and stretches of bare floor touch each other. So a cell makes no
// difference if its neighbours are joined by bare floor anyway. Every other change is counted afresh.

#include "core/new_problem.h"

#include <boomoo/experimental/what_if.h>

namespace boomoo {
namespace {

/// This looks only nearby for a way round the cell, so it may miss a long one.
bool hasWayRound(const CowMaze& maze, Cell cell) {
    constexpr std::size_t mostCells = 32;
    const auto isBare = [&](Cell other) {
        return other != cell && maze.grid.isFloor(other) && !maze.papers.contains(other);
    };
    std::vector<Cell> unmet;
    for (const Cell direction : directions) {
        if (maze.grid.isFloor(cell + direction)) {
            unmet.push_back(cell + direction);
        }
    }
    const auto bare = std::ranges::find_if(unmet, isBare);
    if (unmet.size() < 2 || bare == unmet.end()) {
        return unmet.size() < 2;
    }
    std::vector<Cell> reached{*bare};
    unmet.erase(bare);
    for (std::size_t next = 0; next < std::min(reached.size(), mostCells) && !unmet.empty(); ++next) {
        for (const Cell direction : directions) {
            const Cell other = reached[next] + direction;
            std::erase(unmet, other);
            if (isBare(other) && std::ranges::count(reached, other) == 0) {
                reached.push_back(other);
            }
        }
    }
    return unmet.empty();
}

} // namespace

Reason whatIf(const CowMaze& maze, std::span<const Cell> cells, const Control& control,
              const OnVariant& report) {
    const CowSolution own = solve(maze, control);
    if (own.status != CowSolution::Status::Exact) {
        return own.reason;
    }
    const int count = static_cast<int>(own.wins.size());
    const Problems problems = findProblems(maze).problems;
    CowMaze changed = maze;
    for (const Cell cell : cells) {
        if (!maze.grid.contains(cell) || cell == maze.cow) {
            continue;
        }
        const bool isFloor = maze.grid.isFloor(cell);
        Variant variant{cell, Variant::Change::PaperAway, Variant::Outcome::Answered, count, count};
        auto paper = changed.papers.extract(cell);
        if (!paper) {
            variant.change = isFloor ? Variant::Change::ToWall : Variant::Change::ToFloor;
            changed.grid.setFloor(cell, !isFloor);
            variant.brokenRule = newlyBrokenRule(problems, findProblems(changed).problems);
        }
        if (paper || !hasWayRound(maze, cell)) {
            const CowSolution solution = solve(changed, control);
            variant.answer = static_cast<int>(solution.wins.size());
            if (solution.status != CowSolution::Status::Exact) {
                variant.outcome = Variant::Outcome::Unknown;
            }
        }
        changed.grid.setFloor(cell, isFloor);
        changed.papers.insert(std::move(paper));
        if (control.stop.stop_requested()) {
            return Reason::Stopped;
        }
        report(variant);
    }
    return Reason::None;
}

} // namespace boomoo
