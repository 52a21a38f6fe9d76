#include "core/floor_graph.h"

#include <algorithm>

namespace boomoo {

FloorGraph::FloorGraph(const Grid& grid, Budget& budget, std::span<const Cell> order)
    : m_width(grid.width()),
      m_cells(&budget.memory),
      m_nodes(grid.width() * grid.height(), noNode, &budget.memory),
      m_firstOption(&budget.memory),
      m_options(&budget.memory) {
    const auto add = [&](Cell cell) {
        m_nodes[grid.index(cell)] = size();
        m_cells.push_back(cell);
    };
    std::ranges::for_each(order, add);
    for (int row = 0; row < grid.height() && order.empty(); ++row) {
        budget.work.spend(grid.width());
        for (int column = 0; column < grid.width(); ++column) {
            if (grid.isFloor({row, column})) {
                add({row, column});
            }
        }
    }
    m_firstOption.reserve(m_cells.size() + 1);
    m_options.reserve(m_cells.size() * (directions.size() + 1));
    for (const Cell here : m_cells) {
        budget.work.spend();
        m_firstOption.push_back(static_cast<int>(m_options.size()));
        m_options.push_back(node(here));
        for (const Cell direction : directions) {
            if (grid.isFloor(here + direction)) {
                m_options.push_back(node(here + direction));
            }
        }
    }
    m_firstOption.push_back(static_cast<int>(m_options.size()));
}

Distances FloorGraph::distancesTo(Node target, Budget& budget) const {
    Distances distances(size(), unreachable, &budget.memory);
    std::pmr::vector<Node> queue(&budget.memory);
    queue.reserve(size());
    queue.push_back(target);
    distances[target] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        budget.work.spend();
        const Node here = queue[next];
        for (const Node neighbour : neighbours(here)) {
            if (distances[neighbour] == unreachable) {
                distances[neighbour] = distances[here] + 1;
                queue.push_back(neighbour);
            }
        }
    }
    return distances;
}

} // namespace boomoo
