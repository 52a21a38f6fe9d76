// This is a breadth-first search from both ends, a whole layer at a time. It needs no hash table, because a
// state's rank is its index: each ghost's digit tells which of the nodes that the ghosts before it leave free
// it stands on.
//
// No parents are stored. A state's mark gives its side and its depth modulo 3, which tells the neighbours
// that lie nearer to that side's end.

#include "ghosts/packed_search.h"

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

using NodeSet = std::uint64_t;

constexpr double mostPackedStates = 5e8;
constexpr std::size_t marksOnAPage = 4096;
constexpr int successorsPerWork = 3;

double stateCount(const Team& team) {
    double states = 1;
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        states *= team.graph.size() - ghost;
    }
    return states;
}

NodeSet bitOf(Node node) {
    return NodeSet{1} << node;
}

/// Without the processor's own instruction, `std::popcount` is a call that would take most of the search's
/// time.
int countOf(NodeSet nodes) {
    nodes -= nodes >> 1 & 0x5555'5555'5555'5555;
    nodes = (nodes & 0x3333'3333'3333'3333) + (nodes >> 2 & 0x3333'3333'3333'3333);
    return static_cast<int>(((nodes + (nodes >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56);
}

/// A state that has not been seen has the mark 0.
std::uint8_t markFor(int side, int depth) {
    return static_cast<std::uint8_t>(4 * side + 1 + depth % 3);
}

} // namespace

bool PackedSearch::fits(const Team& team) {
    return team.size() >= 4 && team.graph.size() <= 64 && stateCount(team) <= mostPackedStates;
}

PackedSearch::PackedSearch(const Team& team, Budget& budget)
    : m_team(team),
      m_budget(budget),
      m_pages(static_cast<std::size_t>(stateCount(team)) / marksOnAPage + 1, &budget.memory),
      m_waves{Wave{0, std::pmr::vector<Rank>(&budget.memory)},
              Wave{0, std::pmr::vector<Rank>(&budget.memory)}},
      m_next(&budget.memory) {
    for (const int side : {0, 1}) {
        State end{};
        std::ranges::copy(side == 0 ? team.starts() : team.goals(), end.begin());
        markOf(m_waves[side].layer.emplace_back(rankOf(end))) = markFor(side, 0);
    }
}

PackedSearch::Rank PackedSearch::rankOf(const State& state) const {
    Rank rank = 0;
    NodeSet taken = 0;
    for (int ghost = 0, ghosts = m_team.size(), choices = m_team.graph.size(); ghost < ghosts; ++ghost) {
        rank = rank * (choices - ghost) + state[ghost] - countOf(taken & (bitOf(state[ghost]) - 1));
        taken |= bitOf(state[ghost]);
    }
    return rank;
}

PackedSearch::State PackedSearch::stateOf(Rank rank) const {
    State state{};
    for (int ghost = m_team.size() - 1; ghost >= 0; --ghost) {
        state[ghost] = static_cast<Node>(rank % (m_team.graph.size() - ghost));
        rank /= m_team.graph.size() - ghost;
        for (int later = ghost + 1; later < m_team.size(); ++later) {
            state[later] += state[later] >= state[ghost] ? 1 : 0;
        }
    }
    return state;
}

inline std::uint8_t& PackedSearch::markOf(Rank rank) {
    std::pmr::vector<std::uint8_t>& page = m_pages[rank / marksOnAPage];
    if (page.empty()) {
        page.resize(marksOnAPage);
    }
    return page[rank % marksOnAPage];
}

/// A ghost that is pushed from its node moves next, so a choice that leaves some ghost no move fails at once.
std::span<const PackedSearch::Rank> PackedSearch::successorsOf(Rank rank) {
    const State state = stateOf(rank);
    std::array<std::int8_t, 64> ghostOn{};
    NodeSet standing = 0;
    for (int ghost = 0; ghost < m_team.size(); ++ghost) {
        ghostOn[state[ghost]] = static_cast<std::int8_t>(ghost);
        standing |= bitOf(state[ghost]);
    }
    State next{};
    m_successors.clear();
    // The ghost on `from` moves, but not to the node of its `pusher`. `waiting` has the nodes of those yet to
    // move.
    // NOLINTNEXTLINE(misc-no-recursion): each level is another ghost.
    const auto move = [&](const auto& self, Node from, Node pusher, NodeSet waiting, NodeSet taken) -> void {
        for (const Node to : m_team.graph.options(from)) {
            if (to == pusher || (taken & bitOf(to)) != 0) {
                continue;
            }
            next[ghostOn[from]] = to;
            if ((waiting & bitOf(to)) != 0) {
                self(self, to, from, waiting & ~bitOf(to), taken | bitOf(to));
            } else if (waiting != 0) {
                self(self, std::countr_zero(waiting), noNode, waiting & (waiting - 1), taken | bitOf(to));
            } else {
                m_successors.push_back(rankOf(next));
            }
        }
    };
    move(move, std::countr_zero(standing), noNode, standing & (standing - 1), 0);
    m_budget.work.spend(1 + m_successors.size() / successorsPerWork);
    return m_successors;
}

std::vector<PackedSearch::Rank> PackedSearch::wayBack(Rank rank, int side) {
    std::vector<Rank> way{rank};
    for (int depth = m_waves[side].depth - 1; depth >= 0; --depth) {
        const std::span<const Rank> around = successorsOf(way.back());
        way.push_back(
            *std::ranges::find_if(around, [&](Rank next) { return markOf(next) == markFor(side, depth); }));
    }
    return way;
}

std::optional<std::vector<Route>> PackedSearch::run(LowerBound& bound, std::uint64_t work) {
    std::array<std::optional<Rank>, 2> meeting;
    for (const Turn turn(m_budget.work, work); !meeting[0]; ++m_expanded) {
        if (m_expanded == m_waves[m_side].layer.size()) {
            m_waves[m_side].layer.swap(m_next);
            ++m_waves[m_side].depth;
            m_next.clear();
            m_expanded = 0;
            m_side = m_waves[1].layer.size() < m_waves[0].layer.size() ? 1 : 0;
        }
        bound.raise(m_waves[0].depth + m_waves[1].depth + 1);
        if (turn.left() == 0) {
            return std::nullopt;
        }
        const Rank here = m_waves[m_side].layer[m_expanded];
        const std::uint8_t fresh = markFor(m_side, m_waves[m_side].depth + 1);
        for (const Rank next : successorsOf(here)) {
            if (std::uint8_t& mark = markOf(next); mark == 0) {
                mark = fresh;
                m_next.push_back(next);
            } else if (mark / 4 != m_side) {
                meeting[m_side] = here;
                meeting[1 - m_side] = next;
            }
        }
    }

    std::vector<Rank> way = wayBack(*meeting[0], 0);
    std::ranges::reverse(way);
    std::ranges::copy(wayBack(*meeting[1], 1), std::back_inserter(way));
    std::vector<Route> routes(m_team.size());
    for (const Rank rank : way) {
        const State state = stateOf(rank);
        for (int ghost = 0; ghost < m_team.size(); ++ghost) {
            routes[ghost].push_back(state[ghost]);
        }
    }
    return routes;
}

} // namespace boomoo
