#include "ghosts/solve.h"

#include "ghosts/culprits.h"
#include "ghosts/problems.h"
#include "ghosts/shortest.h"
#include "ghosts/tidy.h"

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
    Outcome result = searchShortest(team, budget);
    if (!result.stuck.empty()) {
        Culprits culprits{result.stuck};
        budget.run([&] { narrowDown(team, unreachable, culprits, budget); });
        return {.status = Status::Impossible,
                .reason = Reason::GhostsBlocked,
                .message = "Ghosts " + lettersOf(maze, culprits.ghosts) + " cannot get past each other.",
                .stuckGhosts = culprits.ghosts};
    }
    // A limit that strikes now leaves the plan less tidy, but still legal and shortest.
    budget.run([&] { tidy(team, result.routes, budget); });
    return {
        .status = Status::Optimal, .plan = team.toPlan(result.routes), .lowerBound = stepsOf(result.routes)};
}

} // namespace

GhostSolution solveWithin(const GhostMaze& maze, Budget& budget) {
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        return {.reason = Reason::Unfinished, .message = missing.front().message};
    }
    GhostSolution solution;
    if (const Reason limit = budget.run([&] { solution = search(maze, budget); }); limit != Reason::None) {
        return {.lowerBound = budget.lowerBound(), .reason = limit, .message = budget.explain(limit)};
    }
    return solution;
}

GhostSolution solve(const GhostMaze& maze, const Control& control) {
    Budget budget(control);
    return solveWithin(maze, budget);
}

} // namespace boomoo
