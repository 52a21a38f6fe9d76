// Experimental: this header may change in any release.
#pragma once

#include <boomoo/experimental/ghost_search.h>

namespace boomoo {

/// A search as two of its ghosts see it: a table with a column for each cell of the first, and a row for each
/// cell of the second. With only two ghosts, each square is one state.
class PairTable {
public:
    using Pair = std::array<int, 2>;

    struct Square {
        static constexpr int unseen = -1;

        /// By `Side`: the least depth of its known states.
        std::array<int, 2> depths{unseen, unseen};
        SearchRecord::Id nearest = 0; ///< An entry of that depth, from the start if both sides know one.
        bool isWaiting = false;       ///< That entry is in a queue.
        bool holdsWaiting = false;    ///< Any of its states is.

        bool isSeen() const { return depths[0] != unseen || depths[1] != unseen; }
    };

    /// Row by row.
    using Squares = std::vector<Square>;

    /// Reads the whole record once. The record must outlive the table.
    PairTable(const SearchRecord& record, Pair pair);

    Pair pair() const { return m_pair; }
    /// Over all places of the other ghosts.
    Squares overAll(const SearchRecord::Moment& moment) const;
    /// With the other ghosts where they are in `tuple`.
    Squares withOthersAt(const SearchRecord::Moment& moment, SearchRecord::Tuple tuple) const;

private:
    /// An entry that is less deep than all before it in its square and on its side.
    struct Best {
        SearchRecord::Id id;
        int square;
        int depth;
        Side side;
    };

    int squareOf(SearchRecord::Id id, std::span<int> room) const;

    const SearchRecord& m_record;
    Pair m_pair;
    int m_side;
    std::vector<Best> m_bests;
};

} // namespace boomoo
