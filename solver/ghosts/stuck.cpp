// Three ghosts can get into any order on a connected floor, unless it has one of three shapes. This is the
// small case of pebble motion on graphs (Kornhauser, Miller and Spirakis, 1984):
//
//   a path     keeps all ghosts in order along it;
//   a cycle    keeps them in order round it;
//   a fork     a path that ends in two single cells, lets only the two ghosts nearest those trade places.
//
// So one look at the shape of the floor replaces a search of every pair and triple. It costs one pass over
// the floor.

#include "ghosts/stuck.h"

#include "ghosts/joint_a_star.h"

#include <algorithm>

namespace boomoo {
namespace {

/// One connected piece of the floor, and the ghosts on it.
struct Component {
    std::span<const int> distance; ///< To one of its nodes; `unreachable` for nodes that are not in it.
    std::vector<int> ghosts;
};

/// The nodes of a component that do not have exactly two neighbours.
struct Landmarks {
    std::vector<Node> deadEnds;
    std::vector<Node> junctions; ///< The first two at most: no shape above has more than one.
};

/// The ghosts in the order of their starts, and in the order of their goals.
struct Orders {
    std::vector<int> atStart;
    std::vector<int> atGoal;

    /// The first place at which the two differ, or the number of ghosts.
    std::size_t firstDifference() const {
        return std::ranges::mismatch(atStart, atGoal).in1 - atStart.begin();
    }
};

Landmarks landmarksOf(const FloorGraph& graph, const Component& component, Budget& budget) {
    budget.work.spend(graph.size() / 16);
    Landmarks landmarks;
    for (Node node = 0; node < graph.size() && landmarks.junctions.size() < 2; ++node) {
        if (component.distance[node] == unreachable) {
            continue;
        }
        if (graph.neighbours(node).size() > 2) {
            landmarks.junctions.push_back(node);
        } else if (graph.neighbours(node).size() < 2) {
            landmarks.deadEnds.push_back(node);
        }
    }
    return landmarks;
}

Orders ordersAlong(const Distances& positions, const Team& team, const std::vector<int>& ghosts) {
    Orders orders{ghosts, ghosts};
    std::ranges::stable_sort(orders.atStart, {},
                             [&](int ghost) { return positions[team.agents[ghost].start]; });
    std::ranges::stable_sort(orders.atGoal, {},
                             [&](int ghost) { return positions[team.agents[ghost].goal]; });
    return orders;
}

/// Two ghosts whose goals lie in the other order than their starts.
std::vector<int> stuckOnPath(const Team& team, const std::vector<int>& ghosts, Node end, Budget& budget) {
    const Orders orders = ordersAlong(team.graph.distancesTo(end, budget), team, ghosts);
    const std::size_t place = orders.firstDifference();
    if (place == ghosts.size()) {
        return {};
    }
    return {orders.atStart[place], orders.atGoal[place]};
}

/// Numbers the nodes of a cycle, one way round.
Distances positionsOnCycle(const FloorGraph& graph, Node first, Budget& budget) {
    Distances positions(graph.size(), unreachable, &budget.memory);
    Node node = first;
    for (int position = 0; positions[node] == unreachable; ++position) {
        budget.work.spend();
        positions[node] = position;
        const std::span<const Node> ways = graph.neighbours(node);
        node = positions[ways[0]] == unreachable ? ways[0] : ways[1];
    }
    return positions;
}

/// Three ghosts whose goals go round the other way than their starts. Both orders are read from one ghost on.
std::vector<int> stuckOnCycle(const Team& team, const std::vector<int>& ghosts, Budget& budget) {
    const int first = ghosts.front();
    Orders orders = ordersAlong(positionsOnCycle(team.graph, team.agents[first].goal, budget), team, ghosts);
    std::ranges::rotate(orders.atStart, std::ranges::find(orders.atStart, first));
    const std::size_t place = orders.firstDifference();
    if (place == ghosts.size()) {
        return {};
    }
    return {first, orders.atStart[place], orders.atGoal[place]};
}

/// Two ghosts that must trade places, and a third that keeps one of them from being among the last two.
std::vector<int> stuckOnFork(const Team& team, const std::vector<int>& ghosts, Node farEnd, Budget& budget) {
    const Orders orders = ordersAlong(team.graph.distancesTo(farEnd, budget), team, ghosts);
    const std::size_t place = orders.firstDifference();
    if (place + 2 >= ghosts.size()) {
        return {};
    }
    const int isThere = orders.atStart[place];
    const int belongsThere = orders.atGoal[place];
    const int next = orders.atStart[place + 1];
    const int third = next == belongsThere ? orders.atStart[place + 2] : next;
    return {isThere, belongsThere, third};
}

/// A fork of four cells is too small for the rule to hold, and small enough to search.
std::vector<int> stuckOnSmallestFork(const Team& team, const std::vector<int>& ghosts, Budget& budget) {
    LowerBound bound;
    if (searchJointAStar(team.only(ghosts), bound, budget)) {
        return {};
    }
    return ghosts;
}

std::vector<int> stuckIn(const Component& component, const Team& team, Budget& budget) {
    const auto [deadEnds, junctions] = landmarksOf(team.graph, component, budget);
    if (junctions.empty() && deadEnds.empty()) {
        return stuckOnCycle(team, component.ghosts, budget);
    }
    if (junctions.empty()) {
        return stuckOnPath(team, component.ghosts, deadEnds.front(), budget);
    }
    const bool hasThreeBranches = junctions.size() == 1 && deadEnds.size() == 3;
    if (!hasThreeBranches) {
        return {};
    }
    std::vector<Node> farEnds; // Of the branches that are longer than one cell.
    for (const Node end : deadEnds) {
        if (team.graph.neighbours(end).front() != junctions.front()) {
            farEnds.push_back(end);
        }
    }
    if (farEnds.empty()) {
        return stuckOnSmallestFork(team, component.ghosts, budget);
    }
    if (farEnds.size() == 1) {
        return stuckOnFork(team, component.ghosts, farEnds.front(), budget);
    }
    return {};
}

Component componentOf(int ghost, const Team& team) {
    Component component{team.agents[ghost].distance, {}};
    for (int other = 0; other < team.size(); ++other) {
        if (component.distance[team.agents[other].start] != unreachable) {
            component.ghosts.push_back(other);
        }
    }
    return component;
}

} // namespace

std::vector<int> findStuck(const Team& team, Budget& budget) {
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        const Component component = componentOf(ghost, team);
        const bool isMetFirst = component.ghosts.front() == ghost;
        if (!isMetFirst || component.ghosts.size() < 2) {
            continue;
        }
        std::vector<int> stuck = stuckIn(component, team, budget);
        if (!stuck.empty()) {
            std::ranges::sort(stuck);
            return stuck;
        }
    }
    return {};
}

} // namespace boomoo
