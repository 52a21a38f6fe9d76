// This file checks a plan from a file against a maze, or against a bare map.

#include "formats/refusal.h"
#include "formats/scenario.h"

#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/travel.h>

#include <algorithm>

namespace boomoo {
namespace {

/// This tells why the agents cannot be the ghosts of a maze, if they cannot.
Fact firstMisplacement(const Grid& grid, const Ends& ends) {
    for (const std::span<const Cell> cells : {std::span(ends.starts), std::span(ends.goals)}) {
        for (std::size_t agent = 0; agent < cells.size(); ++agent) {
            if (Fact cause = scenario::misplacement(grid, cells[agent], cells.first(agent))) {
                return cause;
            }
        }
    }
    return {};
}

Plan withAxesSwapped(Plan plan) {
    for (Path& path : plan.paths) {
        for (Cell& cell : path) {
            std::swap(cell.row, cell.column);
        }
    }
    return plan;
}

} // namespace

CheckedPlan checkPlanText(const GhostMaze& maze, const PlanText& text, const Control& control,
                          const Ends& fleet) {
    CheckedPlan checked{maze, maze.ghosts.empty() ? fleet : endsOf(maze), text.plan};
    const bool hasOwnEnds = !checked.ends.starts.empty();
    if (!hasOwnEnds) {
        if (text.headerError) {
            return {.error = text.headerError};
        }
        checked.ends = text.ends;
    }
    if (checked.ends.starts.size() != text.plan.paths.size()) {
        return {.error = diagnosticAt(text.lines.front(), 1,
                                      {Fact::Id::PlanGhostCount,
                                       {std::ssize(text.plan.paths), std::ssize(checked.ends.starts)}})};
    }
    if (!hasOwnEnds && !text.isFleet()) {
        if (const Fact cause = firstMisplacement(maze.grid, text.ends)) {
            return {.error = diagnosticAt(0, 0, cause)};
        }
        checked.maze.ghosts = scenario::ghostsAt(text.ends);
    }

    checked.faults = findFaults(maze.grid, checked.ends, checked.plan, control.stop);
    // A plan can fit the wrong map with x and y swapped by chance, but hardly starts and goals from
    // elsewhere.
    if (hasOwnEnds && !checked.faults.empty()) {
        if (Plan swapped = withAxesSwapped(text.plan);
            findFaults(maze.grid, checked.ends, swapped, control.stop, 1).empty()) {
            checked.plan = std::move(swapped);
            checked.faults.clear();
            checked.isSwapped = true;
        }
    }
    if (control.stop.stop_requested()) {
        return {.error = diagnosticAt(0, 0, {Fact::Id::Stopped})};
    }
    return checked;
}

std::int64_t sumOfCosts(const Plan& plan) {
    std::int64_t sum = 0;
    for (const Path& path : plan.paths) {
        sum += travelOf(path).arrival;
    }
    return sum;
}

} // namespace boomoo
