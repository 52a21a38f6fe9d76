#pragma once

#include "core/budget.h"

#include <boomoo/grid.h>

#include <limits>
#include <span>
#include <vector>

namespace boomoo {

/// A floor cell's number. Searches work on these; only their results speak of cells.
using Node = int;
inline constexpr Node noNode = -1;

/// Steps from each node to one place.
using Distances = std::pmr::vector<int>;
/// Larger than any distance, and small enough to add two of.
inline constexpr int unreachable = std::numeric_limits<int>::max() / 4;

/// The floor cells of a grid, numbered, and which of them touch.
class FloorGraph {
public:
    /// They are numbered row by row, unless `order` lists them all.
    FloorGraph(const Grid& grid, Budget& budget, std::span<const Cell> order = {});

    int size() const { return static_cast<int>(m_cells.size()); }
    Cell cell(Node node) const { return m_cells[node]; }

    /// `noNode` for a wall. The cell must lie inside the grid.
    Node node(Cell cell) const { return m_nodes[cell.row * m_width + cell.column]; }

    /// The nodes one move away, in the order of `directions`.
    std::span<const Node> neighbours(Node node) const { return options(node).subspan(1); }

    /// Where a ghost may be one step later: the node itself, then its neighbours.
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
