#include <boomoo/experimental/cells.h>

#include <algorithm>
#include <functional>

namespace boomoo {
namespace {

/// This is a breadth-first tree of one piece of floor. Its last node is a farthest one from its root.
class Tree {
public:
    explicit Tree(const Grid& grid) : m_grid(grid), m_lastGrowth(grid.width() * grid.height()) {}

    bool hasMet(Cell cell) const { return m_lastGrowth[m_grid.index(cell)] != 0; }

    /// The result is the farthest cell.
    Cell growFrom(Cell root) {
        m_nodes = {{root}};
        m_lastGrowth[m_grid.index(root)] = ++m_growths;
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            m_nodes[node].firstChild = static_cast<int>(m_nodes.size());
            for (const Cell direction : directions) {
                const Cell next = m_nodes[node].cell + direction;
                if (m_grid.isFloor(next) && m_lastGrowth[m_grid.index(next)] != m_growths) {
                    m_lastGrowth[m_grid.index(next)] = m_growths;
                    m_nodes.push_back({next});
                }
            }
        }
        return m_nodes.back().cell;
    }

    /// This adds the cells in preorder, the lowest subtree first.
    void appendTo(std::vector<Cell>& order) {
        for (int node = static_cast<int>(m_nodes.size()) - 1; node >= 0; --node) {
            for (int child = m_nodes[node].firstChild; child < endOfChildren(node); ++child) {
                m_nodes[node].height = std::max(m_nodes[node].height, m_nodes[child].height + 1);
            }
        }
        for (std::vector<int> stack{0}; !stack.empty();) {
            const int node = stack.back();
            stack.pop_back();
            order.push_back(m_nodes[node].cell);
            const auto below = std::ssize(stack);
            for (int child = m_nodes[node].firstChild; child < endOfChildren(node); ++child) {
                stack.push_back(child);
            }
            std::ranges::sort(stack.begin() + below, stack.end(), std::greater(),
                              [this](int child) { return std::pair(m_nodes[child].height, child); });
        }
    }

private:
    struct Node {
        Cell cell;
        int firstChild = 0;
        int height = 0;
    };

    int endOfChildren(int node) const {
        return node + 1 < std::ssize(m_nodes) ? m_nodes[node + 1].firstChild : node + 1;
    }

    const Grid& m_grid;
    std::vector<int> m_lastGrowth;
    int m_growths = 0;
    std::vector<Node> m_nodes;
};

} // namespace

std::vector<Cell> floorAlongCorridors(const Grid& grid) {
    std::vector<Cell> order;
    Tree tree(grid);
    forEachCell(grid, [&](Cell cell) {
        if (grid.isFloor(cell) && !tree.hasMet(cell)) {
            const Cell oneEnd = tree.growFrom(cell);
            if (const Cell otherEnd = tree.growFrom(oneEnd); otherEnd < oneEnd) {
                tree.growFrom(otherEnd);
            }
            tree.appendTo(order);
        }
    });
    return order;
}

} // namespace boomoo
