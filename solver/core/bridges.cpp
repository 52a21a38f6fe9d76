#include "core/bridges.h"

#include <algorithm>

namespace boomoo {

Bridges::Bridges(const FloorGraph& graph, Node root, Budget& budget)
    : m_entries(graph.size(), &budget.memory), m_nodes(&budget.memory) {
    // Both lists are indexed by search order. `highest` is the least order that a subtree reaches by an edge
    // that the search has not taken.
    std::pmr::vector<int> parents(&budget.memory);
    std::pmr::vector<int> highest(&budget.memory);
    for (std::pmr::vector<std::pair<Node, int>> stack({{root, 0}}, &budget.memory); !stack.empty();) {
        budget.work.spend();
        const auto [node, parent] = stack.back();
        stack.pop_back();
        if (orderOf(node) >= 0) {
            continue;
        }
        const int order = static_cast<int>(m_nodes.size());
        m_entries[node].order = order;
        m_nodes.push_back(node);
        parents.push_back(parent);
        highest.push_back(order);
        for (const Node next : graph.neighbours(node)) {
            if (orderOf(next) < 0) {
                stack.emplace_back(next, order);
            } else if (orderOf(next) != parent) {
                highest.back() = std::min(highest.back(), orderOf(next));
            }
        }
    }
    for (std::size_t order = m_nodes.size() - 1; order > 0; --order) {
        m_entries[m_nodes[parents[order]]].subtree += m_entries[m_nodes[order]].subtree;
        highest[parents[order]] = std::min(highest[parents[order]], highest[order]);
    }
    for (int order = 0; order < std::ssize(m_nodes); ++order) {
        Entry& entry = m_entries[m_nodes[order]];
        Entry& parent = m_entries[m_nodes[parents[order]]];
        const bool joinsParent = highest[order] < order;
        entry.block = joinsParent ? parent.block : m_nodes[order];
        if (joinsParent) {
            entry.isOnCycle = parent.isOnCycle = true;
        }
    }
}

int Bridges::sizeBeyond(Node from, Node to) const {
    return orderOf(to) > orderOf(from) ? m_entries[to].subtree
                                       : static_cast<int>(m_nodes.size()) - m_entries[from].subtree;
}

bool Bridges::isBeyond(Node from, Node to, Node node) const {
    const Node child = orderOf(to) > orderOf(from) ? to : from;
    const bool isBelow =
        orderOf(node) >= orderOf(child) && orderOf(node) < orderOf(child) + m_entries[child].subtree;
    return isBelow == (child == to);
}

std::vector<Corridor> corridorsOf(const FloorGraph& graph, const Bridges& bridges) {
    const auto isInside = [&](Node node) {
        return !bridges.isOnCycle(node) && graph.neighbours(node).size() == 2;
    };
    std::vector<Corridor> corridors;
    for (const Node end : bridges.nodes()) {
        for (const Node next : isInside(end) ? std::span<const Node>() : graph.neighbours(end)) {
            if (!bridges.isBridge(end, next)) {
                continue;
            }
            Corridor corridor{end, next};
            while (isInside(corridor.back())) {
                const std::span<const Node> ways = graph.neighbours(corridor.back());
                corridor.push_back(ways[ways[0] == corridor[corridor.size() - 2] ? 1 : 0]);
            }
            // Each corridor is met from both ends, and kept once.
            if (bridges.orderOf(end) < bridges.orderOf(corridor.back())) {
                corridors.push_back(std::move(corridor));
            }
        }
    }
    return corridors;
}

} // namespace boomoo
