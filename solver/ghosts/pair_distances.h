#pragma once

#include "core/floor_graph.h"

#include <map>
#include <optional>

namespace boomoo {

/// This table holds the fewest steps that two ghosts need to their goals from any two nodes, if no other
/// ghost is there.
class PairDistances {
public:
    /// A placing is the nodes of the first ghost and the second.
    using Placing = std::pair<Node, Node>;
    /// Making a table takes at most this much work.
    static std::uint64_t costOn(const FloorGraph& graph) {
        return std::uint64_t{1} * graph.size() * graph.size();
    }

    /// The graph may have at most 16,000 nodes, so that three trips along all of them fit in 16 bits. If
    /// `farthest` is given, the table leaves out the states that lie farther from the goals than that one.
    PairDistances(const FloorGraph& graph, Node firstGoal, Node secondGoal, Budget& budget,
                  std::optional<Placing> farthest = {});

    /// The result is very large for a state that has no plan, or was left out.
    int from(Node first, Node second) const { return m_steps[first * m_nodes + second]; }

    /// This lists all the placings that have a distance, in order of falling distance.
    std::pmr::vector<Placing> farthestFirst() const;

private:
    int m_nodes;
    std::pmr::vector<std::uint16_t> m_steps;
    std::vector<int> m_layerSizes{1}; ///< This counts the placings at each distance.
};

/// This map holds the tables that have been made for a maze. The key is the two goals.
using PairTables = std::map<std::pair<Node, Node>, PairDistances>;

} // namespace boomoo
