#pragma once

#include "core/floor_graph.h"

namespace boomoo {

/// This class finds the bridges of one piece of floor: the edges that lie on no cycle. Without them it falls
/// into *blocks*, which are single nodes or have a cycle through every edge. One depth-first search finds
/// them (Tarjan, 1974).
class Bridges {
public:
    Bridges(const FloorGraph& graph, Node root, Budget& budget);

    /// The nodes are in the order of the search, which goes round any block that is a single cycle.
    std::span<const Node> nodes() const { return m_nodes; }
    int orderOf(Node node) const { return m_entries[node].order; }

    /// One node stands for each block.
    Node blockOf(Node node) const { return m_entries[node].block; }
    bool isOnCycle(Node node) const { return m_entries[node].isOnCycle; }
    bool isBridge(Node from, Node to) const { return blockOf(from) != blockOf(to); }

    /// These tell how many nodes lie beyond a bridge, `to` included, and whether a given node is among them.
    int sizeBeyond(Node from, Node to) const;
    bool isBeyond(Node from, Node to, Node node) const;

private:
    struct Entry {
        int order = -1;
        int subtree = 1; ///< This counts the nodes of the subtree.
        Node block = noNode;
        bool isOnCycle = false;
    };

    std::pmr::vector<Entry> m_entries;
    std::pmr::vector<Node> m_nodes;
};

/// A corridor is a chain of bridges from a junction, a cycle or a dead end to the next, and includes both
/// ends.
using Corridor = std::vector<Node>;

/// The corridors come in the order of the search, and each has first the end that the search reached first.
std::vector<Corridor> corridorsOf(const FloorGraph& graph, const Bridges& bridges);

} // namespace boomoo
