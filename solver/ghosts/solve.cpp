#include "core/set_reason.h"
#include "ghosts/about_ghosts.h"
#include "ghosts/portfolio.h"
#include "ghosts/reduce_detours.h"
#include "ghosts/tidy.h"

#include <boomoo/experimental/untidy.h>
#include <boomoo/problems.h>

namespace boomoo {
namespace {

using Status = GhostSolution::Status;
using OnPlan = std::function<void(const Plan&)>;

GhostSolution impossible(const GhostMaze& maze, Reason reason, const std::vector<int>& ghosts) {
    const Fact::Id id = reason == Reason::GoalUnreachable ? Fact::Id::GoalWalledOff : Fact::Id::GhostsBlocked;
    GhostSolution solution{.status = Status::Impossible, .stuckGhosts = ghosts};
    setReason(solution, reason, aboutGhosts(id, maze, ghosts));
    return solution;
}

GhostSolution search(const GhostMaze& maze, LowerBound& bound, Budget& budget, const OnPlan& onPlan,
                     bool tidies) {
    const Instance instance(maze, budget);
    const Team& team = instance.team();
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        if (team.agents[ghost].stepsAlone() == unreachable) {
            return impossible(maze, Reason::GoalUnreachable, {ghost});
        }
    }
    Outcome outcome = searchShortest(team, bound, budget,
                                     [&](const std::vector<Route>& routes) { onPlan(team.toPlan(routes)); });
    if (!outcome.stuck.empty()) {
        return impossible(maze, Reason::GhostsBlocked, outcome.stuck);
    }
    // The answer is known now. Reaching a limit from here on only leaves the plan less tidy.
    if (tidies) {
        budget.run([&] {
            tidy(team, outcome.routes, budget);
            reduceDetours(team, outcome.routes, budget);
        });
    }
    return {.status = Status::Optimal,
            .plan = team.toPlan(outcome.routes),
            .lowerBound = stepsOf(outcome.routes)};
}

GhostSolution solveWithin(const GhostMaze& maze, const Control& control, const OnPlan& onPlan, bool tidies) {
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        GhostSolution unsolved;
        setReason(unsolved, Reason::Unfinished, missing.front().fact);
        return unsolved;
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
    if (const Reason limit = budget.run([&] { solution = search(maze, bound, budget, keep, tidies); });
        limit != Reason::None) {
        solution.lowerBound = bound.steps();
        if (solution.plan && solution.plan->steps() == solution.lowerBound) {
            solution.status = Status::Optimal;
        } else {
            setReason(solution, limit, limitFact(limit, control));
        }
    }
    solution.peakBytes = budget.memory.peakBytes();
    return solution;
}

} // namespace

GhostSolution solve(const GhostMaze& maze, const Control& control, const OnPlan& onPlan) {
    return solveWithin(maze, control, onPlan, true);
}

GhostSolution solveUntidily(const GhostMaze& maze, const Control& control) {
    return solveWithin(maze, control, {}, false);
}

} // namespace boomoo
