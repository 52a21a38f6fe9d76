// A* for one ghost over the gaps in the traffic ("safe intervals").
//
// Waiting is free, so within one gap only the earliest arrival for a given number of moves matters. Visits
// leave the queue in order of moves, then time, both counted with the distance still to go; a visit is
// therefore useless unless it reaches its gap earlier than every visit before it. The first visit to the
// goal's endless gap has the fewest moves, and the earliest arrival among those. The cost follows the nodes
// and the traffic, not the length of the plan.

#include "ghosts/router.h"

#include "core/block_vector.h"

#include <queue>

#include <algorithm>
#include <tuple>

namespace boomoo {
namespace {

struct Visit {
    Node node;
    int gap;
    int step;
    int moves;
    int parent;
};

/// Total moves, total steps, distance to go, and the visit's number: the least comes first.
using Rank = std::tuple<int, int, int, int>;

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

std::optional<Route> findRoute(const FloorGraph& graph, const Errand& errand, const Traffic& traffic,
                               int deadline, Budget& budget) {
    BlockVector<Visit> visits(budget);
    std::priority_queue<Rank, std::pmr::vector<Rank>, std::greater<>> open(std::greater<>{},
                                                                           std::pmr::vector<Rank>(&budget));
    std::pmr::vector<int> earliest(traffic.gapCount(), unreachable, &budget);
    const auto offer = [&](const Visit& visit) {
        const int distance = errand.distance[visit.node];
        if (visit.step < earliest[visit.gap] && visit.step + distance <= deadline) {
            open.emplace(visit.moves + distance, visit.step + distance, distance,
                         static_cast<int>(visits.size()));
            visits.append(visit);
        }
    };

    offer({errand.start, traffic.firstGap(errand.start), 0, 0, -1});
    while (!open.empty()) {
        budget.spend(4);
        const int number = std::get<3>(open.top());
        open.pop();
        const Visit visit = visits[number];
        if (visit.step >= earliest[visit.gap]) {
            continue;
        }
        earliest[visit.gap] = visit.step;
        const int lastStepHere = traffic.gap(visit.gap).last;
        if (visit.node == errand.goal && lastStepHere == Traffic::forever) {
            return routeTo(number, visits);
        }
        for (const Node next : graph.neighbours(visit.node)) {
            for (int gap = traffic.gapFrom(next, visit.step + 1); gap < traffic.firstGap(next + 1); ++gap) {
                const int step = std::max(visit.step + 1, traffic.gap(gap).first);
                if (step > lastStepHere + 1) {
                    break;
                }
                if (traffic.gap(gap).admits(visit.node, step)) {
                    offer({next, gap, step, visit.moves + 1, number});
                }
            }
        }
    }
    return std::nullopt;
}

Route selfishRoute(const FloorGraph& graph, const Errand& errand) {
    Route route{errand.start};
    while (route.back() != errand.goal) {
        route.push_back(std::ranges::min(graph.neighbours(route.back()), {},
                                         [&](Node node) { return errand.distance[node]; }));
    }
    return route;
}

} // namespace boomoo
