#pragma once

#include "core/budget.h"

#include <boomoo/grid.h>

#include <limits>
#include <span>
#include <vector>

namespace boomoo {

/// A node is a floor cell's number. Searches work on nodes, and only their results hold cells.
using Node = int;
inline constexpr Node noNode = -1;

/// This table holds the steps from each node to one place.
using Distances = std::pmr::vector<int>;
/// This is larger than any distance, and the sum of two does not overflow.
inline constexpr int unreachable = std::numeric_limits<int>::max() / 4;

/// The graph numbers the floor cells of a grid, and knows which of them touch.
class FloorGraph {
public:
    /// The cells are numbered row by row, unless `order` lists them all.
    FloorGraph(const Grid& grid, Budget& budget, std::span<const Cell> order = {});

    int size() const { return static_cast<int>(m_cells.size()); }
    Cell cell(Node node) const { return m_cells[node]; }

    /// A wall gives `noNode`. The cell must lie inside the grid.
    Node node(Cell cell) const { return m_nodes[cell.row * m_width + cell.column]; }

    /// These are the nodes one move away, in the order of `directions`.
    std::span<const Node> neighbours(Node node) const { return options(node).subspan(1); }

    /// A ghost may be on any of these one step later: the node itself comes first, then its neighbours.
    std::span<const Node> options(Node node) const {
        return {&m_options[m_firstOption[node]],
                static_cast<std::size_t>(m_firstOption[node + 1] - m_firstOption[node])};
    }

    Distances distancesTo(Node target, Budget& budget) const;

private:
    int m_width;
    std::pmr::vector<Cell> m_cells;
    std::pmr::vector<Node> m_nodes;
    std::pmr::vector<int> m_firstOption;
    std::pmr::vector<Node> m_options;
};

} // namespace boomoo
