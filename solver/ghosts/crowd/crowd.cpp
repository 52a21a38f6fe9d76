#include "ghosts/crowd/crowd.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace boomoo {

Crowd::Crowd(const FloorGraph& graph, Budget& budget)
    : m_graph(graph), m_budget(budget), m_marks(graph.size(), &budget.memory) {}

void Crowd::reset(const std::vector<Node>& places) {
    for (const Node place : m_places) {
        m_marks[place].ghost = nobody;
    }
    m_places = places;
    for (std::size_t ghost = 0; ghost < places.size(); ++ghost) {
        m_marks[places[ghost]].ghost = static_cast<std::int8_t>(ghost);
    }
    m_moves.clear();
}

void Crowd::make(Move move) {
    const std::vector<Node>& nodes = move.nodes;
    m_budget.work.spend(4 + nodes.size());
    const auto put = [this](std::int8_t ghost, Node node) {
        if (ghost != nobody) {
            m_places[ghost] = node;
        }
        return std::exchange(m_marks[node].ghost, ghost);
    };
    if (move.isTurn) {
        std::int8_t ghost = m_marks[nodes.back()].ghost;
        for (const Node node : nodes) {
            ghost = put(ghost, node);
        }
    } else {
        put(put(nobody, nodes.front()), nodes.back());
    }
    m_moves.push_back(std::move(move));
}

void Crowd::undo(std::span<const Move> moves) {
    for (std::vector<Move> rest(moves.begin(), moves.end()); !rest.empty(); rest.pop_back()) {
        std::ranges::reverse(rest.back().nodes);
        make(std::move(rest.back()));
    }
}

void Crowd::gatherOn(std::span<const Node> targets) {
    for (const Node target : targets) {
        m_marks[target].isTarget = true;
    }
    for (const Node target : targets) {
        if (m_marks[target].ghost != nobody) {
            continue;
        }
        // Each ghost on the way moves up into the place of the one ahead.
        const std::vector<Node> path = pathTo(target);
        auto end = path.end();
        for (auto node = end - 1; node != path.begin();) {
            --node;
            if (m_marks[*node].ghost != nobody) {
                make({{node, end}});
                end = node + 1;
            }
        }
    }
    for (const Node target : targets) {
        m_marks[target].isTarget = false;
    }
}

std::vector<Node> Crowd::pathTo(Node target) {
    std::vector<Node> queue{target};
    m_marks[target].from = target;
    std::size_t next = 0;
    for (; m_marks[queue[next]].ghost == nobody || m_marks[queue[next]].isTarget; ++next) {
        for (const Node node : m_graph.neighbours(queue[next])) {
            if (m_marks[node].from == noNode) {
                m_marks[node].from = queue[next];
                queue.push_back(node);
            }
        }
    }
    std::vector<Node> path{queue[next]};
    while (path.back() != target) {
        path.push_back(m_marks[path.back()].from);
    }
    for (const Node node : queue) {
        m_marks[node].from = noNode;
    }
    m_budget.work.spend(queue.size());
    return path;
}

std::vector<std::vector<Node>> Crowd::branchesOf(Node node, std::size_t count) {
    std::vector<std::vector<Node>> branches;
    m_marks[node].from = node;
    for (const Node first : m_graph.neighbours(node)) {
        branches.push_back({first});
        m_marks[first].from = node;
    }
    for (std::size_t next = 0; next < count; ++next) {
        for (std::vector<Node>& branch : branches) {
            for (const Node further :
                 next < branch.size() ? m_graph.neighbours(branch[next]) : std::span<const Node>()) {
                if (branch.size() < count && m_marks[further].from == noNode) {
                    m_marks[further].from = node;
                    branch.push_back(further);
                }
            }
        }
    }
    m_marks[node].from = noNode;
    for (const Node reached : std::views::join(branches)) {
        m_marks[reached].from = noNode;
    }
    m_budget.work.spend(branches.size() * count);
    return branches;
}

void Crowd::record(const std::vector<Node>& starts, std::span<const int> numbers, MoveOrder& order) {
    std::vector<Move> moves = std::move(m_moves);
    reset(starts);
    for (Move& move : moves) {
        const std::vector<Node>& nodes = move.nodes;
        for (std::size_t index = 0; index + (move.isTurn ? 0 : 1) < nodes.size(); ++index) {
            if (const std::int8_t ghost = m_marks[nodes[move.isTurn ? index : 0]].ghost; ghost != nobody) {
                order.add(numbers[ghost], nodes[(index + 1) % nodes.size()]);
            }
        }
        make(std::move(move));
    }
}

} // namespace boomoo
