// This is A* for three ghosts. The estimate is what the slowest pair of them needs by itself. It does not
// depend on the third ghost, so all states with one depth and one placing of the pair have the same total.
// They are expanded together: a bitboard holds the third's cells, and its step is a few shifts.
//
// There is no priority queue. For each total, one pass goes over the placings, from the farthest to the
// nearest. A step that keeps the total leads to a nearer placing, which the same pass has yet to reach.
//
// No parents are stored, only each state's depth modulo 3. Steps can be taken back, so the neighbours of a
// state of depth d have depths d - 1, d and d + 1, and the remainder tells which of them lie nearer the
// start.
#include "ghosts/trio/bitboard_search.h"

#include "ghosts/joint_moves.h"
#include "ghosts/trio/layout.h"

#include <algorithm>
#include <string>
#include <utility>

namespace boomoo {
namespace {

bool hasLowMark(int depth) {
    return depth % 3 != 1;
}

bool hasHighMark(int depth) {
    return depth % 3 != 0;
}

template <int Size>
class BitboardSearch {
public:
    /// The team's first two ghosts are the pair.
    BitboardSearch(const Team& team, Budget& budget)
        : m_team(team), m_budget(budget), m_layout(team.graph), m_table(team.pair(0, 1, budget)) {
        for (int rank = 0; rank < std::ssize(m_placings); ++rank) {
            m_ranks[m_placings[rank].first * m_nodes + m_placings[rank].second] = rank;
        }
    }

    std::vector<Route> run(LowerBound& bound) {
        const std::vector<Node> starts = m_team.starts();
        const std::vector<Node> goals = m_team.goals();
        open(starts[0], starts[1], m_layout.places[starts[2]].self, 0);
        for (int total = m_table.from(starts[0], starts[1]);; ++total) {
            bound.raise(total);
            for (std::size_t rank = m_isOpen.find(yes); rank != std::string::npos;
                 rank = m_isOpen.find(yes, rank + 1)) {
                expand(rank, total);
            }
            if (hasDepth(goals, total)) {
                return wayBack(total);
            }
        }
    }

private:
    using Bits = Bitboard<Size>;

    static constexpr char yes = 1;

    /// These are the third ghost's cells for one placing of the pair. They fill whole cache lines.
    struct alignas(64) Thirds {
        // The marks are the two bits of 1 + depth % 3. Both are clear for a state not yet expanded.
        Bits low;
        Bits high;
        /// These states wait to be expanded, at an even depth or at an odd one.
        std::array<Bits, 2> open;
    };

    void open(Node first, Node second, const Bits& cells, int parity) {
        const int rank = m_ranks[first * m_nodes + second];
        m_thirds[rank].open[parity] |= cells;
        m_isOpen[rank] = yes;
    }

    void expand(std::size_t rank, int total) {
        const auto [first, second] = m_placings[rank];
        const auto& a = m_layout.places[first];
        const auto& b = m_layout.places[second];
        const int depth = total - m_table.from(first, second);
        const int nextParity = (depth + 1) % 2;
        Thirds& known = m_thirds[rank];
        const Bits cells =
            std::exchange(known.open[1 - nextParity], {}) - (known.low | known.high | a.self | b.self);
        if (!cells.any()) {
            m_isOpen[rank] = known.open[nextParity].any() ? yes : 0;
            return;
        }
        m_budget.work.spend(2);
        known.low |= hasLowMark(depth) ? cells : Bits();
        known.high |= hasHighMark(depth) ? cells : Bits();
        if (((cells & a.around) | ((cells | a.self | a.around) & b.around)).any()) {
            moveCarefully(first, second, cells, nextParity);
            return;
        }
        const Bits moved = m_layout.grown(cells);
        for (const Node firstTo : m_team.graph.options(first)) {
            for (const Node secondTo : m_team.graph.options(second)) {
                open(firstTo, secondTo, moved, nextParity);
            }
        }
    }

    /// This is the step of ghosts that are so near that they could swap, or the pair could meet.
    void moveCarefully(Node first, Node second, const Bits& cells, int parity) {
        const Bits moved = m_layout.grown(cells);
        for (const Node firstTo : m_team.graph.options(first)) {
            const Bits kept = moved - m_layout.barred(cells, first, firstTo);
            for (const Node secondTo : m_team.graph.options(second)) {
                if (firstTo != secondTo && (firstTo != second || secondTo != first)) {
                    open(firstTo, secondTo, kept - m_layout.barred(cells, second, secondTo), parity);
                }
            }
        }
    }

    bool hasDepth(std::span<const Node> state, int depth) const {
        const Thirds& known = m_thirds[m_ranks[state[0] * m_nodes + state[1]]];
        const Bits& cell = m_layout.places[state[2]].self;
        return (known.low & cell).any() == hasLowMark(depth) &&
               (known.high & cell).any() == hasHighMark(depth);
    }

    std::vector<Route> wayBack(int steps) const {
        std::vector<Node> state = m_team.goals();
        std::vector<Route> routes(state.size(), Route(steps + 1));
        for (int depth = steps; depth >= 0; --depth) {
            for (std::size_t ghost = 0; ghost < state.size(); ++ghost) {
                routes[ghost][depth] = state[ghost];
            }
            forEachJointMove(m_team.graph, std::vector(state), m_budget, [&](std::span<const Node> before) {
                state.assign(before.begin(), before.end());
                return depth > 0 && !hasDepth(before, depth - 1);
            });
        }
        return routes;
    }

    const Team& m_team;
    Budget& m_budget;
    Layout<Size> m_layout;
    const PairDistances& m_table;
    int m_nodes = m_team.graph.size();
    /// A placing's rank is its index here, in `m_thirds` and in `m_isOpen`.
    std::pmr::vector<PairDistances::Placing> m_placings = m_table.farthestFirst();
    std::pmr::vector<int> m_ranks = std::pmr::vector<int>(m_nodes * m_nodes, &m_budget.memory);
    std::pmr::vector<Thirds> m_thirds{m_placings.size(), &m_budget.memory};
    /// This holds a flag for each placing. It is a string because no other container is searched as quickly.
    std::string m_isOpen = std::string(m_placings.size(), 0);
};

} // namespace

bool fitsBitboards(const Team& team) {
    return team.size() == 3 && team.graph.size() <= mostBitboardNodes;
}

std::vector<Route> searchBitboards(const Team& team, LowerBound& bound, Budget& budget) {
    using Order = std::array<int, 3>;
    const Order order =
        std::ranges::max({Order{0, 1, 2}, Order{0, 2, 1}, Order{1, 2, 0}}, {},
                         [&](const Order& each) { return team.stepsOfPair(each[0], each[1], budget); });
    const Team ordered = team.only(order);
    const int nodes = team.graph.size();
    const std::vector<Route> found = nodes <= 128   ? BitboardSearch<128>(ordered, budget).run(bound)
                                     : nodes <= 256 ? BitboardSearch<256>(ordered, budget).run(bound)
                                                    : BitboardSearch<512>(ordered, budget).run(bound);
    std::vector<Route> routes(order.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        routes[order[place]] = found[place];
    }
    return routes;
}

} // namespace boomoo
