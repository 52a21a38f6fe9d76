// Tidying changes one route at a time, so it keeps a ghost that steps aside into another's way, as long as
// that other already goes round it. Two steps fix that. A breadth-first search over just the moves that
// lead home finds a plan in which nobody steps aside, if there is one. Failing that, each ghost that steps
// aside is planned anew together with one other, by prioritized planning in both orders.
#include "ghosts/reduce_detours.h"

#include "ghosts/joint_moves.h"
#include "ghosts/sipp.h"
#include "ghosts/state_table.h"
#include "ghosts/tidy.h"

#include <boomoo/experimental/travel.h>

#include <algorithm>

namespace boomoo {
namespace {

constexpr std::uint64_t workForEach = 100'000;

bool stepsAside(const Agent& agent, const Route& route) {
    return travelOf(route).moves > agent.stepsAlone();
}

std::pair<int, int> totalEffortOf(const std::vector<Route>& routes) {
    std::pair total{0, 0};
    for (const Route& route : routes) {
        const auto [moves, arrival] = travelOf(route);
        total = {total.first + moves, total.second + arrival};
    }
    return total;
}

/// This looks for routes of at most `steps` steps in which each move leads home.
std::optional<std::vector<Route>> searchStraight(const Team& team, int steps, Budget& budget) {
    StateTable table(team.size(), team.graph.size(), budget);
    std::vector<std::pair<StateTable::Id, int>> parentsAndDepths{{0, 0}};
    std::vector<Node> from = team.starts();
    table.insert(from);
    for (StateTable::Id id = 0; id < table.size(); ++id) {
        table.read(id, from);
        if (team.slowest(from) == 0) {
            return table.routesTo(id, [&](StateTable::Id child) { return parentsAndDepths[child].first; });
        }
        const int depth = parentsAndDepths[id].second + 1;
        forEachJointMove(team.graph, from, budget, [&](std::span<const Node> to) {
            budget.work.spend();
            bool leadsHome = depth + team.slowest(to) <= steps;
            for (int ghost = 0; ghost < team.size() && leadsHome; ++ghost) {
                leadsHome =
                    team.agents[ghost].distance[to[ghost]] <= team.agents[ghost].distance[from[ghost]];
            }
            if (leadsHome && table.insert(to).isNew) {
                parentsAndDepths.emplace_back(id, depth);
            }
            return true;
        });
    }
    return std::nullopt;
}

bool takeIfBetter(const Team& team, std::vector<Route> trial, std::vector<Route>& routes, Budget& budget) {
    if (totalEffortOf(trial) >= totalEffortOf(routes)) {
        return false;
    }
    tidy(team, trial, budget);
    routes.swap(trial);
    return true;
}

/// The first ghost ignores the second, and the second goes round it.
bool replan(const Team& team, std::array<int, 2> order, std::vector<Route>& routes, Budget& budget) {
    std::vector<Route> trial = routes;
    trial[order[0]].clear();
    trial[order[1]].clear();
    for (const int ghost : order) {
        const SafeIntervals safe(team.graph, trial, budget);
        std::optional<Route> route =
            searchSipp(team.graph, team.agents[ghost], safe, stepsOf(routes), budget);
        if (!route) {
            return false;
        }
        trial[ghost] = std::move(*route);
    }
    return takeIfBetter(team, std::move(trial), routes, budget);
}

bool replanAPair(const Team& team, std::vector<Route>& routes, Budget& budget) {
    for (int aside = 0; aside < team.size(); ++aside) {
        for (int other = 0; other < team.size() && stepsAside(team.agents[aside], routes[aside]); ++other) {
            if (other != aside && (replan(team, {other, aside}, routes, budget) ||
                                   replan(team, {aside, other}, routes, budget))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

void reduceDetours(const Team& team, std::vector<Route>& routes, Budget& budget) {
    int fewestMoves = 0;
    for (const Agent& agent : team.agents) {
        fewestMoves += agent.stepsAlone();
    }
    // Somebody moves in each step of a shortest plan, so a longer one needs more moves than that.
    if (totalEffortOf(routes).first > fewestMoves && stepsOf(routes) <= fewestMoves) {
        budget.work.within(workForEach, [&] {
            if (std::optional<std::vector<Route>> straight = searchStraight(team, stepsOf(routes), budget)) {
                takeIfBetter(team, std::move(*straight), routes, budget);
            }
        });
    }
    budget.work.within(workForEach, [&] {
        while (replanAPair(team, routes, budget)) {
        }
    });
}

} // namespace boomoo
