#include "ghosts/culprits.h"
#include "ghosts/sipp.h"
#include "ghosts/story.h"
#include "ghosts/stuck.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/explain.h>
#include <boomoo/problems.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace boomoo {
namespace {

std::vector<int> everyGhost(const Team& team) {
    std::vector<int> ghosts(team.size());
    std::iota(ghosts.begin(), ghosts.end(), 0);
    return ghosts;
}

/// Of a ghost's many shortest routes any would do: when making way costs a step, all of them collide.
void followSelfishRoutes(GhostMaze maze, const Team& team, Explanation& explanation) {
    std::vector<Route> routes;
    routes.reserve(team.agents.size());
    for (const Agent& agent : team.agents) {
        routes.push_back(shortestRouteAlone(team.graph, agent));
    }
    Plan plan = team.toPlan(routes);
    const std::vector<int> cast = explanation.culprits.size() > 1 ? explanation.culprits : everyGhost(team);
    const std::vector<Ghost> ghosts = std::exchange(maze.ghosts, {});
    Plan theirs;
    for (const int ghost : cast) {
        maze.ghosts.push_back(ghosts[ghost]);
        theirs.paths.push_back(plan.paths[ghost]);
    }
    if (std::vector<PlanFault> faults = checkPlan(maze, theirs); !faults.empty()) {
        explanation.collision = std::move(faults.front());
        for (int& ghost : explanation.collision->ghosts) {
            ghost = cast[ghost];
        }
        for (Path& path : plan.paths) {
            path.resize(explanation.collision->step + 1);
        }
        explanation.selfish = std::move(plan);
    }
}

Explanation plainFacts(const GhostMaze& maze, const GhostSolution& solution, const Team& team,
                       Budget& budget) {
    Explanation explanation;
    for (const Agent& agent : team.agents) {
        explanation.stepsAlone.push_back(
            agent.stepsAlone() == unreachable ? std::nullopt : std::optional(agent.stepsAlone()));
    }
    if (solution.plan) {
        explanation.story = storyOf(team, *solution.plan, budget);
    }
    if (solution.status == GhostSolution::Status::Impossible) {
        explanation.culprits = solution.stuckGhosts;
        const Distances distances =
            team.graph.distancesTo(team.agents[solution.stuckGhosts.front()].start, budget);
        for (const Node node : solution.reason == Reason::GhostsBlocked ? findStuck(team, budget).tightPlace
                                                                        : std::vector<Node>()) {
            explanation.tightPlace.push_back(team.graph.cell(node));
        }
        std::ranges::sort(explanation.tightPlace);
        explanation.confines = cellsWhere(maze.grid, [&](Cell cell) {
            return maze.grid.isFloor(cell) && distances[team.graph.node(cell)] != unreachable;
        });
    }
    return explanation;
}

Culprits culpritsOf(const Team& team, int steps, Budget& budget) {
    const auto slowest = std::ranges::max_element(team.agents, {}, &Agent::stepsAlone);
    if (slowest->stepsAlone() == steps) {
        return {{static_cast<int>(slowest - team.agents.begin())}, true};
    }
    Culprits culprits{everyGhost(team)};
    budget.run([&] { narrowDown(team, steps, culprits, budget); });
    return culprits;
}

} // namespace

std::optional<Explanation> explain(const GhostMaze& maze, const GhostSolution& solution,
                                   const Control& control) {
    if (!unfinishedParts(maze).empty()) {
        return std::nullopt;
    }
    Budget budget(control);
    std::optional<Explanation> explanation;
    budget.run([&] {
        const Instance instance(maze, budget);
        explanation = plainFacts(maze, solution, instance.team(), budget);
        if (solution.status == GhostSolution::Status::Optimal) {
            Culprits culprits = culpritsOf(instance.team(), solution.lowerBound, budget);
            explanation->culprits = std::move(culprits.ghosts);
            explanation->isMinimal = culprits.isMinimal;
        }
        if (std::ranges::count(explanation->stepsAlone, std::optional<int>()) == 0) {
            followSelfishRoutes(maze, instance.team(), *explanation);
        }
    });
    return explanation;
}

} // namespace boomoo
