// Three ghosts can get into any order on a connected floor, unless it has one of three shapes (this is the
// small case of Kornhauser, Miller and Spirakis, 1984):
//
// - a bare corridor keeps all ghosts in order;
// - a bare ring keeps them in order round it;
// - a corridor that ends in a fork of two single cells lets only the two ghosts nearest the fork trade
// places.
//
// So one look at the shape of the floor replaces a search of every pair and triple, and costs one pass over
// it.

#include "ghosts/stuck.h"

#include "ghosts/joint_a_star.h"

#include <algorithm>

namespace boomoo {
namespace {

/// A floor of one of the three shapes.
struct Narrows {
    Node end; ///< The end away from the fork; on a ring, any node.
    bool isRing;
    bool hasFork;
    bool isTiny = false; ///< A fork with a corridor of one cell, too small for the rule to hold.
};

std::optional<Narrows> narrowsOf(const FloorGraph& graph, std::span<const int> distance, Budget& budget) {
    std::vector<Node> ends;
    Node junction = noNode;
    Node any = noNode;
    budget.spend(graph.size() / 16);
    for (Node node = 0; node < graph.size(); ++node) {
        const std::size_t ways = distance[node] == unreachable ? 2 : graph.neighbours(node).size();
        if (ways > 3 || (ways == 3 && junction != noNode)) {
            return std::nullopt;
        }
        junction = ways == 3 ? node : junction;
        any = distance[node] == 0 ? node : any;
        if (ways < 2) {
            ends.push_back(node);
        }
    }
    if (junction == noNode) {
        return Narrows{ends.empty() ? any : ends.front(), ends.empty(), false};
    }
    const auto isProng = [&](Node end) { return graph.neighbours(end).front() == junction; };
    if (ends.size() < 3 || std::ranges::count_if(ends, isProng) < 2) {
        return std::nullopt;
    }
    return Narrows{std::ranges::min(ends, {}, isProng), false, true, std::ranges::all_of(ends, isProng)};
}

/// How far along the narrows each node lies.
Distances positionsOn(const FloorGraph& graph, Narrows narrows, Budget& budget) {
    if (!narrows.isRing) {
        return graph.distancesTo(narrows.end, budget);
    }
    Distances positions(graph.size(), unreachable, &budget);
    for (int node = narrows.end, position = 0; positions[node] == unreachable; ++position) {
        budget.spend();
        positions[node] = position;
        node = std::ranges::max(graph.neighbours(node), {}, [&](Node next) { return positions[next]; });
    }
    return positions;
}

std::vector<int> findStuckOn(Narrows narrows, const Team& team, std::vector<int> ghosts, Budget& budget) {
    if (narrows.isTiny) {
        return searchJointAStar(team.only(ghosts), budget) ? std::vector<int>() : ghosts;
    }
    const Distances positions = positionsOn(team.graph, narrows, budget);
    const auto inOrder = [&](Node Agent::* place) {
        std::vector<int> order = ghosts;
        std::ranges::stable_sort(order, {}, [&](int ghost) { return positions[team.agents[ghost].*place]; });
        if (narrows.isRing) {
            std::ranges::rotate(order, std::ranges::find(order, ghosts.front()));
        }
        return order;
    };
    const std::vector<int> before = inOrder(&Agent::start);
    const std::vector<int> after = inOrder(&Agent::goal);
    const auto [is, shouldBe] = std::ranges::mismatch(before, after);
    if (before.end() - is <= (narrows.hasFork ? 2 : 0)) {
        return {};
    }
    std::vector<int> stuck{*is, *shouldBe};
    if (narrows.isRing) {
        stuck.push_back(before.front());
    } else if (narrows.hasFork) {
        stuck.push_back(is[1] == *shouldBe ? is[2] : is[1]);
    }
    std::ranges::sort(stuck);
    return stuck;
}

} // namespace

std::vector<int> findStuck(const Team& team, Budget& budget) {
    for (int first = 0; first < team.size(); ++first) {
        const std::span<const int> distance = team.agents[first].distance;
        std::vector<int> together;
        for (int ghost = 0; ghost < team.size(); ++ghost) {
            if (distance[team.agents[ghost].start] != unreachable) {
                together.push_back(ghost);
            }
        }
        if (together.size() < 2 || together.front() != first) {
            continue;
        }
        if (const std::optional<Narrows> narrows = narrowsOf(team.graph, distance, budget)) {
            if (std::vector<int> stuck = findStuckOn(*narrows, team, std::move(together), budget);
                !stuck.empty()) {
                return stuck;
            }
        }
    }
    return {};
}

} // namespace boomoo
