#pragma once

#include "ghosts/trio/layout.h"

#include <algorithm>
#include <optional>

namespace boomoo {

/// This is a breadth-first search of three ghosts from one state, a whole depth at a time.
template <int Size>
class BitboardBfs {
public:
    using Bits = Bitboard<Size>;
    using State = std::array<Node, 3>;

    BitboardBfs(const Layout<Size>& layout, State root, Budget& budget);

    int depth() const { return m_depth; }

    /// This counts the pairs of nodes that the first two ghosts have in the newest states, which is the cost
    /// of the next depth.
    int frontierPairs() const {
        return static_cast<int>(m_frontier.apart.size() + m_frontier.touching.size());
    }

    /// This tells what that number would be with the first, the second or the third ghost on the bitboards.
    std::array<int, 3> frontierPairsWithout() const;

    /// This searches one depth further. It returns a state that the other search knows too, if there is one.
    std::optional<State> advance(const BitboardBfs& other);

    /// The way leads from a state of the newest depth to the root.
    std::vector<State> wayBack(State state, Budget& budget) const;

private:
    /// The marks are the two bits of 1 + depth % 3. Both are clear for a state not yet reached.
    struct alignas(std::min<std::size_t>(2 * sizeof(Bits), 64)) Marks {
        Bits low;
        Bits high;
    };

    struct Entry {
        Bits thirds;
        Node second;
    };

    /// A row holds the entries that have the first ghost on one node.
    struct Row {
        Bits seconds;
        std::size_t firstApart;
        std::size_t firstTouching;
    };

    struct Frontier {
        std::pmr::vector<Entry> apart;    ///< In these states, no two ghosts are neighbours.
        std::pmr::vector<Entry> touching; ///< In these states, some ghosts may be neighbours.
        std::pmr::vector<Row> rows;       ///< Each node has a row, and one more row marks the end.
    };

    void beginRow(Node first);
    /// This fills the new row from the rows whose first ghost can move to `first`.
    void moveFirst(Node first);
    /// This ends that row, keeping what is legal and new. The second ghost comes from `seconds`.
    void moveSecond(Node first, const Bits& seconds, const BitboardBfs& other);
    void admit(Node first, Node second, const Bits& thirds);

    const Layout<Size>& m_layout;
    int m_nodes;
    int m_depth = 0;
    std::pmr::vector<Marks> m_marks; ///< Each pair of nodes has one entry.
    Frontier m_frontier;
    Frontier m_next;
    std::optional<State> m_meeting;
    // These hold the new row, indexed by the second ghost's node before its move and after it.
    std::vector<Bits> m_halfway;
    std::vector<Bits> m_arrived;
};

} // namespace boomoo
