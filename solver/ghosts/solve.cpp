
#include "ghosts/culprits.h"
#include "ghosts/portfolio.h"
#include "ghosts/problems.h"
#include "ghosts/tidy.h"

namespace boomoo {
namespace {

using Status = GhostSolution::Status;
using OnPlan = std::function<void(const Plan&)>;

GhostSolution search(const GhostMaze& maze, LowerBound& bound, Budget& budget, const OnPlan& onPlan) {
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
    Outcome outcome = searchShortest(team, bound, budget,
                                     [&](const std::vector<Route>& routes) { onPlan(team.toPlan(routes)); });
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

GhostSolution solve(const GhostMaze& maze, const Control& control, const OnPlan& onPlan) {
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        return {.reason = Reason::Unfinished, .message = missing.front().message};
    }
    LowerBound bound;
    Control withBound = control;
    if (control.onProgress) {
        withBound.onProgress = [&](const Progress& progress) {
            control.onProgress({progress.work, bound.steps()});
        };
    }
    Budget budget(withBound);
    GhostSolution solution;
    const auto keep = [&](Plan plan) {
        solution = {.status = Status::Feasible, .plan = std::move(plan)};
        if (onPlan) {
            onPlan(*solution.plan);
        }
    };
    if (const Reason limit = budget.run([&] { solution = search(maze, bound, budget, keep); });
        limit != Reason::None) {
        solution.lowerBound = bound.steps();
        if (solution.plan && solution.plan->steps() == solution.lowerBound) {
            solution.status = Status::Optimal;
        } else {
            solution.reason = limit;
            solution.message = explainLimit(limit, control);
        }
    }
    solution.peakBytes = budget.memory.peakBytes();
    return solution;
}

} // namespace boomoo
