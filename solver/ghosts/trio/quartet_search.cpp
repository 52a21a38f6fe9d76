// This is a breadth-first search for four ghosts to a deadline, which rises by one after each failure
// (breadth-first iterative-deepening A*; Zhou and Hansen, 2006).
//
// A state is dropped if some pair of its ghosts cannot get home by the deadline. The states that are left
// differ mostly in where the ghost with the most steps to spare is, so that ghost's cells are a bitboard for
// each placing of the other three. The cost is those placings, summed over the depths.

#include "ghosts/trio/quartet_search.h"

#include "ghosts/joint_moves.h"
#include "ghosts/trio/layout.h"

#include <algorithm>

namespace boomoo {
namespace {

constexpr int mostNodes = 256;

using Bits = Bitboard<mostNodes>;
using Trio = std::array<Node, 3>;

class DeadlineSearch {
public:
    DeadlineSearch(const Team& team, Budget& budget)
        : m_team(team),
          m_budget(budget),
          m_layout(team.graph),
          m_nodes(team.graph.size()),
          m_idOf(m_nodes * m_nodes * m_nodes, &budget.memory) {}

    /// There are no routes if the ghosts cannot all be home by the deadline.
    std::vector<Route> run(int deadline) {
        const std::vector<Node> starts = m_team.starts();
        const std::vector<Node> goals = m_team.goals();
        m_placings.clear();
        m_layers.clear();
        m_layers.emplace_back(&m_budget.memory);
        admit({starts[0], starts[1], starts[2]}, m_layout.places[starts[3]].self);
        for (int left = deadline - 1; left >= 0 && !m_layers.back().empty(); --left) {
            advance(left);
        }
        const Placing& home = m_placings[idOf({goals[0], goals[1], goals[2]})];
        return (home.seen & m_layout.places[goals[3]].self).any() ? wayBack(goals) : std::vector<Route>();
    }

private:
    struct Placing {
        Bits seen;
        Trio trio;
        std::uint32_t entry = 0; ///< This is the placing's index in the last layer that held it.
    };

    struct Entry {
        Bits fourths;
        std::uint32_t id;
    };

    using Layer = std::pmr::vector<Entry>;

    std::uint32_t idOf(const Trio& trio) {
        std::uint32_t& id = m_idOf[(trio[0] * m_nodes + trio[1]) * m_nodes + trio[2]];
        if (id >= m_placings.size() || m_placings[id].trio != trio) {
            id = static_cast<std::uint32_t>(m_placings.size());
            m_placings.push_back({{}, trio});
        }
        return id;
    }

    /// This adds to the last layer those of the states that are new.
    void admit(const Trio& trio, const Bits& fourths) {
        const std::uint32_t id = idOf(trio);
        Placing& placing = m_placings[id];
        const Bits fresh = fourths - placing.seen;
        if (!fresh.any()) {
            return;
        }
        Layer& layer = m_layers.back();
        if (placing.entry >= layer.size() || layer[placing.entry].id != id) {
            placing.entry = static_cast<std::uint32_t>(layer.size());
            layer.push_back({{}, id});
        }
        layer[placing.entry].fourths |= fresh;
        placing.seen |= fresh;
    }

    /// For each node of this ghost, the result has the fourth's cells from which the two get home in this
    /// many steps.
    std::vector<Bits> inTimeWith(int ghost, int steps) {
        const PairDistances& pair = m_team.pair(ghost, 3, m_budget);
        std::vector<Bits> fourths(m_nodes);
        for (Node node = 0; node < m_nodes; ++node) {
            for (Node fourth = 0; fourth < m_nodes; ++fourth) {
                if (pair.from(node, fourth) <= steps) {
                    fourths[node] |= m_layout.places[fourth].self;
                }
            }
        }
        return fourths;
    }

    /// This adds a layer, from which this many steps are left.
    void advance(int left) {
        const std::array inTime{inTimeWith(0, left), inTimeWith(1, left), inTimeWith(2, left)};
        const std::array pairs{&m_team.pair(0, 1, m_budget), &m_team.pair(0, 2, m_budget),
                               &m_team.pair(1, 2, m_budget)};
        m_layers.emplace_back(&m_budget.memory);
        for (const Entry& entry : m_layers[m_layers.size() - 2]) {
            m_budget.work.spend(4);
            const Trio from = m_placings[entry.id].trio;
            Trio to{};
            // A pair on one node has no distance in its table, so only swaps need a check of their own.
            const auto agree = [&](int first, int second) {
                return pairs[first + second - 1]->from(to[first], to[second]) <= left &&
                       (to[first] != from[second] || to[second] != from[first]);
            };
            // This calls `then` for each move of the ghost, with what it leaves of the fourth's cells.
            const auto move = [&](int ghost, const Bits& fourths, const auto& then) {
                for (const Node next : m_team.graph.options(from[ghost])) {
                    to[ghost] = next;
                    if ((ghost < 1 || agree(0, ghost)) && (ghost < 2 || agree(1, ghost))) {
                        const Bits kept = (fourths & inTime[ghost][next]) -
                                          m_layout.barred(entry.fourths, from[ghost], next);
                        if (kept.any()) {
                            then(kept);
                        }
                    }
                }
            };
            move(0, m_layout.grown(entry.fourths), [&](const Bits& afterFirst) {
                move(1, afterFirst, [&](const Bits& afterSecond) {
                    move(2, afterSecond, [&](const Bits& fourths) { admit(to, fourths); });
                });
            });
        }
    }

    bool holds(const Layer& layer, std::span<const Node> state) {
        const std::uint32_t id = idOf({state[0], state[1], state[2]});
        const auto entry = std::ranges::find(layer, id, &Entry::id);
        return entry != layer.end() && (entry->fourths & m_layout.places[state[3]].self).any();
    }

    /// Steps can be taken back, so each state is one move from some state of the layer before.
    std::vector<Route> wayBack(std::vector<Node> state) {
        while (!holds(m_layers.back(), state)) {
            m_layers.pop_back();
        }
        std::vector<Route> routes(state.size(), Route(m_layers.size()));
        while (!m_layers.empty()) {
            for (std::size_t ghost = 0; ghost < state.size(); ++ghost) {
                routes[ghost][m_layers.size() - 1] = state[ghost];
            }
            m_layers.pop_back();
            forEachJointMove(m_team.graph, std::vector(state), m_budget, [&](std::span<const Node> before) {
                state.assign(before.begin(), before.end());
                return !m_layers.empty() && !holds(m_layers.back(), before);
            });
        }
        return routes;
    }

    const Team& m_team;
    Budget& m_budget;
    Layout<mostNodes> m_layout;
    int m_nodes;
    /// Each trio has an entry. An id is valid only if its placing has that trio.
    std::pmr::vector<std::uint32_t> m_idOf;
    std::pmr::vector<Placing> m_placings{&m_budget.memory};
    std::vector<Layer> m_layers; ///< Each depth has one layer.
};

} // namespace

bool isQuartet(const Team& team) {
    return team.size() == 4 && team.graph.size() <= mostNodes;
}

std::vector<Route> searchQuartet(const Team& team, LowerBound& bound, Budget& budget) {
    std::array<int, 4> haste{};
    for (int second = 1; second < 4; ++second) {
        for (int first = 0; first < second; ++first) {
            const int steps = team.stepsOfPair(first, second, budget);
            bound.raise(steps);
            haste[first] += steps;
            haste[second] += steps;
        }
    }
    std::array order{0, 1, 2, 3};
    std::swap(order[std::ranges::min_element(haste) - haste.begin()], order[3]);
    const Team ordered = team.only(order);
    for (DeadlineSearch search(ordered, budget);; bound.raise(bound.steps() + 1)) {
        if (std::vector<Route> routes = search.run(bound.steps()); !routes.empty()) {
            std::swap(routes[order[3]], routes[3]);
            return routes;
        }
    }
}

} // namespace boomoo
