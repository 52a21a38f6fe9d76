// Holds a plan from a file against a maze, or against a bare map.

#include "formats/refusal.h"

#include <boomoo/experimental/mapf.h>

#include <algorithm>

namespace boomoo {
namespace {

/// Why the agents cannot start or end on these cells, if they cannot.
Fact misplacement(const Grid& grid, const std::vector<Cell>& ends) {
    for (auto end = ends.begin(); end != ends.end(); ++end) {
        const auto agent = end - ends.begin() + 1;
        if (!grid.isFloor(*end)) {
            return {grid.contains(*end) ? Fact::Id::AgentOnWall : Fact::Id::AgentOffMap, {agent}, {*end}};
        }
        if (const auto other = std::find(ends.begin(), end, *end); other != end) {
            return {Fact::Id::AgentsShareCell, {agent, other - ends.begin() + 1}, {*end}};
        }
    }
    return {};
}

CheckedPlan checkAsWritten(GhostMaze maze, const PlanText& text) {
    if (maze.ghosts.empty()) {
        if (text.headerError) {
            return {.error = text.headerError};
        }
        for (const std::vector<Cell>* ends : {&text.starts, &text.goals}) {
            if (const Fact cause = misplacement(maze.grid, *ends)) {
                return {.error = diagnosticAt(0, 0, cause)};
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

CheckedPlan checkPlanText(const GhostMaze& maze, const PlanText& text) {
    const auto isLegal = [](const CheckedPlan& checked) { return !checked.error && checked.faults.empty(); };
    CheckedPlan asWritten = checkAsWritten(maze, text);
    if (isLegal(asWritten)) {
        return asWritten;
    }
    PlanText other = text;
    std::ranges::for_each(other.plan.paths, swapAxes);
    swapAxes(other.starts);
    swapAxes(other.goals);
    CheckedPlan swapped = checkAsWritten(maze, other);
    swapped.isSwapped = true;
    return isLegal(swapped) ? swapped : asWritten;
}

std::int64_t sumOfCosts(const Plan& plan) {
    std::int64_t sum = 0;
    for (const Path& path : plan.paths) {
        sum += path.rend() - std::ranges::find_if(path.rbegin(), path.rend(),
                                                  [&path](Cell cell) { return cell != path.back(); });
    }
    return sum;
}

} // namespace boomoo
