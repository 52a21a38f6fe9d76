// Steps can be taken back, so one breadth-first search from the goals gives every distance. It visits each of
// the nodes² states once, and the table takes two bytes for each.

#include "ghosts/pair_distances.h"

namespace boomoo {

PairDistances::PairDistances(const FloorGraph& graph, Node firstGoal, Node secondGoal, Budget& budget,
                             std::optional<std::pair<Node, Node>> farthest)
    : m_nodes(graph.size()), m_steps(&budget.memory) {
    constexpr std::uint16_t unseen = UINT16_MAX;
    m_steps.reserve(costOn(graph));
    for (Node node = 0; node < m_nodes; ++node) {
        budget.work.spend(m_nodes / 64);
        m_steps.insert(m_steps.end(), m_nodes, unseen);
    }
    using State = std::pair<Node, Node>;
    std::pmr::vector<State> layer({{firstGoal, secondGoal}}, &budget.memory);
    std::pmr::vector<State> next(&budget.memory);
    m_steps[firstGoal * m_nodes + secondGoal] = 0;
    for (std::uint16_t steps = 1;
         !layer.empty() && (!farthest || from(farthest->first, farthest->second) == unseen); ++steps) {
        budget.work.spend(layer.size());
        for (const auto& [first, second] : layer) {
            const std::span<const Node> secondOptions = graph.options(second);
            for (const Node a : graph.options(first)) {
                std::uint16_t* const row = &m_steps[a * m_nodes];
                for (const Node b : secondOptions) {
                    if (row[b] == unseen && a != b && (a != second || b != first)) {
                        row[b] = steps;
                        next.emplace_back(a, b);
                    }
                }
            }
        }
        layer.swap(next);
        next.clear();
    }
}

} // namespace boomoo
