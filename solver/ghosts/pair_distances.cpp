// Steps can be taken back, so one breadth-first search from the goals gives every distance. It visits each of
// the nodes² states once, and the table takes two bytes for each.

#include "ghosts/pair_distances.h"

#include <numeric>

namespace boomoo {
namespace {

constexpr std::uint16_t unseen = UINT16_MAX;

} // namespace

PairDistances::PairDistances(const FloorGraph& graph, Node firstGoal, Node secondGoal, Budget& budget,
                             std::optional<Placing> farthest)
    : m_nodes(graph.size()), m_steps(&budget.memory) {
    m_steps.reserve(costOn(graph));
    for (Node node = 0; node < m_nodes; ++node) {
        budget.work.spend(m_nodes / 64);
        m_steps.insert(m_steps.end(), m_nodes, unseen);
    }
    std::pmr::vector<Placing> layer({{firstGoal, secondGoal}}, &budget.memory);
    std::pmr::vector<Placing> next(&budget.memory);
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
        m_layerSizes.push_back(static_cast<int>(layer.size()));
    }
}

auto PairDistances::farthestFirst() const -> std::pmr::vector<Placing> {
    std::vector<int> ends(m_layerSizes.size());
    std::inclusive_scan(m_layerSizes.rbegin(), m_layerSizes.rend(), ends.rbegin());
    std::pmr::vector<Placing> placings(ends.front(), m_steps.get_allocator());
    for (Node first = 0; first < m_nodes; ++first) {
        for (Node second = 0; second < m_nodes; ++second) {
            if (const int steps = from(first, second); steps != unseen) {
                placings[--ends[steps]] = {first, second};
            }
        }
    }
    return placings;
}

} // namespace boomoo
