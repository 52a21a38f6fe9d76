// This is safe interval path planning (SIPP; Phillips and Likhachev, 2011): A* for one ghost over the
// stretches of time in which the other ghosts leave a node free.
//
// Waiting is free, so within one interval only the earliest arrival for a given number of moves matters.
// Visits leave the queue in order of moves, then time, both counted with the distance still to go; a visit is
// therefore useless unless it reaches its interval earlier than every visit before it. The first visit to the
// goal's endless interval has the fewest moves, and the earliest arrival among those. The cost follows the
// nodes and the others' moves, not the length of the plan.

#include "ghosts/sipp.h"

#include "core/block_vector.h"

#include <queue>

#include <algorithm>
#include <tuple>

namespace boomoo {
namespace {

struct Visit {
    Node node;
    int interval;
    int step;
    int moves;
    int parent;
};

/// A priority is the total moves, the total steps, the distance to go and the visit's number. The least comes
/// first.
using Priority = std::tuple<int, int, int, int>;

Route routeTo(int last, const BlockVector<Visit>& visits) {
    Route route(visits[last].step + 1);
    auto end = route.end();
    for (int number = last; number >= 0; number = visits[number].parent) {
        const auto begin = route.begin() + visits[number].step;
        std::fill(begin, end, visits[number].node);
        end = begin;
    }
    return route;
}

} // namespace

std::optional<Route> searchSipp(const FloorGraph& graph, const Agent& agent, const SafeIntervals& safe,
                                int deadline, Budget& budget) {
    BlockVector<Visit> visits(budget.memory);
    std::priority_queue<Priority, std::pmr::vector<Priority>, std::greater<>> open(
        std::greater<>{}, std::pmr::vector<Priority>(&budget.memory));
    std::pmr::vector<int> earliest(safe.intervalCount(), unreachable, &budget.memory);
    const auto offer = [&](const Visit& visit) {
        const int distance = agent.distance[visit.node];
        if (visit.step < earliest[visit.interval] && visit.step + distance <= deadline) {
            open.emplace(visit.moves + distance, visit.step + distance, distance,
                         static_cast<int>(visits.size()));
            visits.append(visit);
        }
    };

    offer({agent.start, safe.firstInterval(agent.start), 0, 0, -1});
    while (!open.empty()) {
        budget.work.spend(4);
        const int number = std::get<3>(open.top());
        open.pop();
        const Visit visit = visits[number];
        if (visit.step >= earliest[visit.interval]) {
            continue;
        }
        earliest[visit.interval] = visit.step;
        const int lastStepHere = safe.interval(visit.interval).last;
        if (visit.node == agent.goal && lastStepHere == SafeIntervals::forever) {
            return routeTo(number, visits);
        }
        for (const Node next : graph.neighbours(visit.node)) {
            for (int interval = safe.intervalFrom(next, visit.step + 1);
                 interval < safe.firstInterval(next + 1); ++interval) {
                const int step = std::max(visit.step + 1, safe.interval(interval).first);
                if (step > lastStepHere + 1) {
                    break;
                }
                if (safe.interval(interval).admits(visit.node, step)) {
                    offer({next, interval, step, visit.moves + 1, number});
                }
            }
        }
    }
    return std::nullopt;
}

Route shortestRouteAlone(const FloorGraph& graph, const Agent& agent) {
    Route route{agent.start};
    while (route.back() != agent.goal) {
        route.push_back(std::ranges::min(graph.neighbours(route.back()), {},
                                         [&](Node node) { return agent.distance[node]; }));
    }
    return route;
}

} // namespace boomoo
