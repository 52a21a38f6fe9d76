// A new wall never makes a plan shorter, so the answer stays if the plan in hand does not use that cell. New
// floor that touches none changes nothing either. Every other change is solved afresh.

#include "core/carving.h"
#include "core/new_problem.h"

#include <boomoo/experimental/untidy.h>
#include <boomoo/experimental/what_if.h>

#include <set>

namespace boomoo {
namespace {

using Status = GhostSolution::Status;

void takeAnswer(const GhostSolution& solution, Variant& variant) {
    if (solution.status == Status::Optimal) {
        variant.outcome = Variant::Outcome::Answered;
        variant.answer = solution.lowerBound;
    } else if (solution.status == Status::Impossible) {
        variant.outcome = Variant::Outcome::Impossible;
    }
}

} // namespace

Reason whatIf(const GhostMaze& maze, std::span<const Cell> cells, const Control& control,
              const OnVariant& report) {
    const GhostSolution own = solve(maze, control);
    if (own.status != Status::Optimal && own.status != Status::Impossible) {
        return own.reason;
    }
    const Control untimed{.stop = control.stop};
    const Problems problems = findProblems(maze, own, untimed).problems;
    std::set<Cell> used;
    const Plan plan = own.plan.value_or(Plan());
    for (const Path& path : plan.paths) {
        used.insert(path.begin(), path.end());
    }
    GhostMaze changed = maze;
    for (const Cell cell : cells) {
        const auto isHere = [cell](const Ghost& ghost) { return ghost.start == cell || ghost.goal == cell; };
        if (!maze.grid.contains(cell) || std::ranges::any_of(maze.ghosts, isHere)) {
            continue;
        }
        const bool isFloor = maze.grid.isFloor(cell);
        Variant variant{cell, isFloor ? Variant::Change::ToWall : Variant::Change::ToFloor};
        if (own.plan) {
            variant.answerBefore = own.lowerBound;
        }
        changed.grid.setFloor(cell, !isFloor);
        if (isFloor ? used.contains(cell) : floorNeighbours(maze.grid, cell) > 0) {
            takeAnswer(solveUntidily(changed, control), variant);
        } else {
            takeAnswer(own, variant);
        }
        variant.brokenRule = newlyBrokenRule(problems, findProblems(changed, {}, untimed).problems);
        changed.grid.setFloor(cell, isFloor);
        if (control.stop.stop_requested()) {
            return Reason::Stopped;
        }
        report(variant);
    }
    return Reason::None;
}

} // namespace boomoo
