// For each pair of nodes of the first two ghosts, a bitboard holds the third's cells, so its step is a few
// shifts. Ghosts that are not neighbours cannot swap, so their joint step is one ghost's move after
// another's: 3 + 3 unions for a pair in a corridor, instead of 3 x 3. Where ghosts do touch, each joint move
// is checked. Shared cells are struck out at the end of the step.
//
// No parents are stored, only each state's depth modulo 3. Steps can be taken back, so the neighbours of a
// state of depth d have depths d - 1, d and d + 1, and the remainder tells which of them lie nearer the root.

#include "ghosts/trio/bitboard_bfs.h"

#include "ghosts/joint_moves.h"

#include <utility>

namespace boomoo {
namespace {

bool hasLowMark(int depth) {
    return depth % 3 != 1;
}

bool hasHighMark(int depth) {
    return depth % 3 != 0;
}

} // namespace

template <int Size>
inline void BitboardBfs<Size>::admit(Node first, Node second, const Bits& thirds) {
    Marks& marks = m_marks[first * m_nodes + second];
    if (hasLowMark(m_depth)) {
        marks.low |= thirds;
    }
    if (hasHighMark(m_depth)) {
        marks.high |= thirds;
    }
    const auto& a = m_layout.places[first];
    const auto& b = m_layout.places[second];
    m_next.rows[first].seconds |= b.self;
    Entry& entry =
        (((thirds | a.self) & (a.around | b.around)).any() ? m_next.touching : m_next.apart).emplace_back();
    entry.thirds = thirds;
    entry.second = second;
}

template <int Size>
BitboardBfs<Size>::BitboardBfs(const Layout<Size>& layout, State root, Budget& budget)
    : m_layout(layout),
      m_nodes(layout.graph.size()),
      m_marks(m_nodes * m_nodes, &budget.memory),
      m_frontier{std::pmr::vector<Entry>(&budget.memory), std::pmr::vector<Entry>(&budget.memory),
                 std::pmr::vector<Row>(m_nodes + 1, &budget.memory)},
      m_next{std::pmr::vector<Entry>(&budget.memory), std::pmr::vector<Entry>(&budget.memory),
             std::pmr::vector<Row>(m_nodes + 1, &budget.memory)},
      m_halfway(m_nodes),
      m_arrived(m_nodes) {
    for (Node first = 0; first <= m_nodes; ++first) {
        beginRow(first);
        if (first == root[0]) {
            admit(first, root[1], layout.places[root[2]].self);
        }
    }
    std::swap(m_frontier, m_next);
}

template <int Size>
std::array<int, 3> BitboardBfs<Size>::frontierPairsWithout() const {
    std::array<int, 3> pairs{0, 0, frontierPairs()};
    std::vector<Bits> bySecond(m_nodes);
    for (Node first = 0; first < m_nodes; ++first) {
        Bits byFirst;
        const auto add = [&](const std::pmr::vector<Entry>& entries, std::size_t Row::* begin) {
            for (std::size_t index = m_frontier.rows[first].*begin; index < m_frontier.rows[first + 1].*begin;
                 ++index) {
                byFirst |= entries[index].thirds;
                bySecond[entries[index].second] |= entries[index].thirds;
            }
        };
        add(m_frontier.apart, &Row::firstApart);
        add(m_frontier.touching, &Row::firstTouching);
        pairs[1] += byFirst.count();
    }
    for (Node second = 0; second < m_nodes; ++second) {
        pairs[0] += bySecond[second].count();
    }
    return pairs;
}

template <int Size>
auto BitboardBfs<Size>::advance(const BitboardBfs& other) -> std::optional<State> {
    ++m_depth;
    m_next.apart.clear();
    m_next.touching.clear();
    for (Entry& entry : m_frontier.apart) {
        entry.thirds = m_layout.grown(entry.thirds);
    }
    for (Node first = 0; first < m_nodes; ++first) {
        beginRow(first);
        Bits seconds;
        for (const Node from : m_layout.places[first].options) {
            seconds |= m_frontier.rows[from].seconds;
        }
        if (seconds.any()) {
            moveFirst(first);
            moveSecond(first, seconds, other);
        }
    }
    beginRow(m_nodes);
    std::swap(m_frontier, m_next);
    return m_meeting;
}

template <int Size>
auto BitboardBfs<Size>::wayBack(State state, Budget& budget) const -> std::vector<State> {
    std::vector<State> states{state};
    for (int depth = m_depth - 1; depth >= 0; --depth) {
        forEachJointMove(m_layout.graph, State(states.back()), budget, [&](std::span<const Node> next) {
            const Marks& marks = m_marks[next[0] * m_nodes + next[1]];
            const Bits& cell = m_layout.places[next[2]].self;
            const bool isNearer = (marks.low & cell).any() == hasLowMark(depth) &&
                                  (marks.high & cell).any() == hasHighMark(depth);
            if (isNearer) {
                states.push_back({next[0], next[1], next[2]});
            }
            return !isNearer;
        });
    }
    return states;
}

template <int Size>
void BitboardBfs<Size>::beginRow(Node first) {
    m_next.rows[first] = {{}, m_next.apart.size(), m_next.touching.size()};
}

template <int Size>
void BitboardBfs<Size>::moveFirst(Node first) {
    for (const Node from : m_layout.graph.options(first)) {
        const Row& row = m_frontier.rows[from];
        const Row& end = m_frontier.rows[from + 1];
        for (const Entry& entry : std::span(m_frontier.apart).first(end.firstApart).subspan(row.firstApart)) {
            m_halfway[entry.second] |= entry.thirds;
        }
        for (const Entry& entry :
             std::span(m_frontier.touching).first(end.firstTouching).subspan(row.firstTouching)) {
            const Bits moved = m_layout.grown(entry.thirds) - m_layout.barred(entry.thirds, from, first);
            for (const Node to : m_layout.graph.options(entry.second)) {
                if (first != entry.second || to != from) {
                    m_arrived[to] |= moved - m_layout.barred(entry.thirds, entry.second, to);
                }
            }
        }
    }
}

template <int Size>
void BitboardBfs<Size>::moveSecond(Node first, const Bits& seconds, const BitboardBfs& other) {
    const Bits free = m_layout.floor - m_layout.places[first].self;
    const Marks* marks = &m_marks[first * m_nodes];
    const Marks* otherMarks = &other.m_marks[first * m_nodes];
    (m_layout.grown(seconds) & free).forEach([&](int bit) {
        const Node second = m_layout.nodeOfBit[bit];
        const auto& place = m_layout.places[second];
        Bits thirds =
            m_arrived[second] | m_halfway[second] | m_halfway[place.options[1]] | m_halfway[place.options[2]];
        if (place.isJunction) {
            thirds |= m_halfway[place.options[3]] | m_halfway[place.options[4]];
        }
        m_arrived[second] = {};
        thirds = (thirds & free) - (place.self | marks[second].low | marks[second].high);
        if (thirds.any()) {
            admit(first, second, thirds);
            if (const Bits both = thirds & (otherMarks[second].low | otherMarks[second].high); both.any()) {
                both.forEach([&](int third) { m_meeting = {first, second, m_layout.nodeOfBit[third]}; });
            }
        }
    });
    m_arrived[first] = {};
    seconds.forEach([this](int bit) { m_halfway[m_layout.nodeOfBit[bit]] = {}; });
}

template class BitboardBfs<128>;
template class BitboardBfs<256>;
template class BitboardBfs<512>;

} // namespace boomoo
