// This file checks a plan from a file against a maze, or against a bare map.

#include "formats/refusal.h"
#include "formats/scenario.h"

#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/travel.h>

#include <algorithm>

namespace boomoo {
namespace {

CheckedPlan checkAsWritten(GhostMaze maze, const PlanText& text, const Control& control) {
    if (control.stop.stop_requested()) {
        return {.error = diagnosticAt(0, 0, {Fact::Id::Stopped})};
    }
    if (maze.ghosts.empty()) {
        if (text.headerError) {
            return {.error = text.headerError};
        }
        for (const std::span<const Cell> ends : {std::span(text.starts), std::span(text.goals)}) {
            for (std::size_t agent = 0; agent < ends.size(); ++agent) {
                if (const Fact cause = scenario::misplacement(maze.grid, ends[agent], ends.first(agent))) {
                    return {.error = diagnosticAt(0, 0, cause)};
                }
            }
        }
        for (std::size_t ghost = 0; ghost < text.starts.size(); ++ghost) {
            maze.ghosts.push_back({static_cast<char>('a' + ghost), text.starts[ghost], text.goals[ghost]});
        }
    }
    std::vector<PlanFault> faults = checkPlan(maze, text.plan);
    if (!faults.empty() && faults.front().kind == PlanFault::Kind::Malformed) {
        return {.error = diagnosticAt(text.lines.front(), 1, faults.front().fact)};
    }
    return {std::move(maze), text.plan, std::move(faults)};
}

void swapAxes(std::vector<Cell>& cells) {
    for (Cell& cell : cells) {
        std::swap(cell.row, cell.column);
    }
}

} // namespace

CheckedPlan checkPlanText(const GhostMaze& maze, const PlanText& text, const Control& control) {
    const auto isLegal = [](const CheckedPlan& checked) { return !checked.error && checked.faults.empty(); };
    CheckedPlan asWritten = checkAsWritten(maze, text, control);
    if (isLegal(asWritten)) {
        return asWritten;
    }
    PlanText other = text;
    std::ranges::for_each(other.plan.paths, swapAxes);
    swapAxes(other.starts);
    swapAxes(other.goals);
    CheckedPlan swapped = checkAsWritten(maze, other, control);
    swapped.isSwapped = true;
    const bool isStopped = swapped.error && swapped.error->fact.id == Fact::Id::Stopped;
    return isLegal(swapped) || isStopped ? swapped : asWritten;
}

std::int64_t sumOfCosts(const Plan& plan) {
    std::int64_t sum = 0;
    for (const Path& path : plan.paths) {
        sum += travelOf(path).arrival;
    }
    return sum;
}

} // namespace boomoo
