#pragma once

#include "core/floor_graph.h"

#include <map>
#include <optional>

namespace boomoo {

/// The fewest steps that two ghosts need to their goals from any two nodes, with no other ghost about.
class PairDistances {
public:
    /// The work of making a table, at most.
    static std::uint64_t costOn(const FloorGraph& graph) {
        return std::uint64_t{1} * graph.size() * graph.size();
    }

    /// For at most 16,000 nodes, so that three trips along all of them fit in 16 bits. Given `farthest`, it
    /// leaves out the states that lie farther from the goals than that one.
    PairDistances(const FloorGraph& graph, Node firstGoal, Node secondGoal, Budget& budget,
                  std::optional<std::pair<Node, Node>> farthest = {});

    /// Very large where they have no plan, or were left out.
    int from(Node first, Node second) const { return m_steps[first * m_nodes + second]; }

private:
    int m_nodes;
    std::pmr::vector<std::uint16_t> m_steps;
};

/// The tables that have been made for a maze, by the two goals.
using PairTables = std::map<std::pair<Node, Node>, PairDistances>;

} // namespace boomoo
