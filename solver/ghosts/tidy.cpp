// Tidying improves one ghost at a time, until none can improve. Each change lowers that ghost's (moves,
// arrival, sum of the steps at which it moves) and leaves the others' alone, so the rounds come to an end.

#include "ghosts/tidy.h"

#include "ghosts/sipp.h"

#include <boomoo/experimental/travel.h>

#include <algorithm>

namespace boomoo {
namespace {

/// This makes each move of the route as early as the interval that it enters allows.
Route withEarliestMoves(Route route, const SafeIntervals& safe) {
    int previousMove = 0;
    for (int step = 1; step < std::ssize(route); ++step) {
        if (route[step] != route[step - 1]) {
            const SafeIntervals::Interval& interval = safe.interval(safe.intervalFrom(route[step], step));
            previousMove = std::max(previousMove + 1, interval.first);
            std::fill(route.begin() + previousMove, route.begin() + step, route[step]);
        }
    }
    return route;
}

void dropLastWaits(Route& route) {
    route.resize(travelOf(route).arrival + 1);
}

bool improve(const Team& team, int ghost, std::vector<Route>& routes, Budget& budget) {
    const Agent& agent = team.agents[ghost];
    const Travel travel = travelOf(routes[ghost]);
    if (travel.arrival == agent.stepsAlone()) {
        return false;
    }
    std::vector<Route> others = routes;
    others[ghost].clear();
    const SafeIntervals safe(team.graph, others, budget);
    Route best = *searchSipp(team.graph, agent, safe, stepsOf(routes), budget);
    if (travelOf(best) == travel) {
        best = withEarliestMoves(routes[ghost], safe);
        dropLastWaits(best);
    }
    routes[ghost].swap(best);
    return routes[ghost] != best;
}

} // namespace

void tidy(const Team& team, std::vector<Route>& routes, Budget& budget) {
    std::ranges::for_each(routes, dropLastWaits);
    for (int ghost = 0, settled = 0; settled < team.size(); ghost = (ghost + 1) % team.size()) {
        settled = improve(team, ghost, routes, budget) ? 1 : settled + 1;
    }
}

} // namespace boomoo
