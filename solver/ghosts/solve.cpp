#include "ghosts/solve.h"

#include "ghosts/culprits.h"
#include "ghosts/portfolio.h"
#include "ghosts/problems.h"
#include "ghosts/tidy.h"

namespace boomoo {
namespace {

using Status = GhostSolution::Status;
using OnPlan = std::function<void(const Plan&)>;

GhostSolution search(const GhostMaze& maze, Budget& budget, const OnPlan& onPlan) {
    const Instance instance(maze, budget);
    const Team& team = instance.team();
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        if (team.agents[ghost].stepsAlone() == unreachable) {
            return {.status = Status::Impossible,
                    .reason = Reason::GoalUnreachable,
                    .message = walledOffMessage(maze.ghosts[ghost]),
                    .stuckGhosts = {ghost}};
        }
    }
    Outcome outcome =
        searchShortest(team, budget, [&](const std::vector<Route>& routes) { onPlan(team.toPlan(routes)); });
    // The answer is known now. A limit that strikes from here on only leaves it less well put.
    if (!outcome.stuck.empty()) {
        Culprits culprits{outcome.stuck};
        budget.run([&] { narrowDown(team, unreachable, culprits, budget); });
        return {.status = Status::Impossible,
                .reason = Reason::GhostsBlocked,
                .message = "Ghosts " + lettersOf(maze, culprits.ghosts) + " cannot get past each other.",
                .stuckGhosts = culprits.ghosts};
    }
    budget.run([&] { tidy(team, outcome.routes, budget); });
    return {.status = Status::Optimal,
            .plan = team.toPlan(outcome.routes),
            .lowerBound = stepsOf(outcome.routes)};
}

} // namespace

GhostSolution solveWithin(const GhostMaze& maze, Budget& budget, const OnPlan& onPlan) {
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        return {.reason = Reason::Unfinished, .message = missing.front().message};
    }
    GhostSolution solution;
    const auto keep = [&](Plan plan) {
        solution = {.status = Status::Feasible, .plan = std::move(plan)};
        if (onPlan) {
            onPlan(*solution.plan);
        }
    };
    if (const Reason limit = budget.run([&] { solution = search(maze, budget, keep); });
        limit != Reason::None) {
        solution.lowerBound = budget.lowerBound();
        if (solution.plan && solution.plan->steps() == solution.lowerBound) {
            solution.status = Status::Optimal;
        } else {
            solution.reason = limit;
            solution.message = budget.explain(limit);
        }
    }
    return solution;
}

GhostSolution solve(const GhostMaze& maze, const Control& control, const OnPlan& onPlan) {
    Budget budget(control);
    return solveWithin(maze, budget, onPlan);
}

} // namespace boomoo
