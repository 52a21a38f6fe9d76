#include "ghosts/grouping.h"
#include "ghosts/problems.h"
#include "ghosts/tidy.h"

#include <boomoo/ghosts.h>

namespace boomoo {
namespace {

using Status = GhostSolution::Status;

GhostSolution search(const GhostMaze& maze, Budget& budget) {
    const Instance instance(maze, budget);
    const Team& team = instance.team();
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        if (team.errands[ghost].stepsAlone() == unreachable) {
            return {.status = Status::Impossible,
                    .reason = Reason::GoalUnreachable,
                    .message = walledOffMessage(maze.ghosts[ghost]),
                    .stuckGhosts = {ghost}};
        }
    }
    GroupingResult result = solveInGroups(team, budget);
    if (!result.stuck.empty()) {
        return {.status = Status::Impossible,
                .reason = Reason::GhostsBlocked,
                .message = "Ghosts " + lettersOf(maze, result.stuck) + " cannot get past each other.",
                .stuckGhosts = result.stuck};
    }
    // A limit that strikes now leaves the plan less tidy, but still legal and shortest.
    budget.run([&] { tidy(team, result.routes, budget); });
    return {
        .status = Status::Optimal, .plan = team.toPlan(result.routes), .lowerBound = stepsOf(result.routes)};
}

} // namespace

GhostSolution solve(const GhostMaze& maze, const Control& control) {
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        return {.reason = Reason::Unfinished, .message = missing.front().message};
    }
    Budget budget(control);
    GhostSolution solution;
    if (const Reason limit = budget.run([&] { solution = search(maze, budget); }); limit != Reason::None) {
        return {.lowerBound = budget.lowerBound(), .reason = limit, .message = budget.explain(limit)};
    }
    return solution;
}

} // namespace boomoo
