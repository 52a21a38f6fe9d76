// Experimental: this header may change in any release.
#pragma once

#include <boomoo/experimental/ghost_search.h>

namespace boomoo {

/// The table shows a search as two of its ghosts see it. It has a column for each cell of the first, and a
/// row for each cell of the second. With only two ghosts, each square is one state.
class PairTable {
public:
    using Pair = std::array<int, 2>;

    struct Square {
        static constexpr int unseen = -1;

        /// Each `Side` has the least depth of the square's known states.
        std::array<int, 2> depths{unseen, unseen};
        SearchRecord::Id nearest = 0; ///< This entry has that depth. The start's side is preferred.
        bool isWaiting = false;       ///< That entry is in a queue.
        bool holdsWaiting = false;    ///< Some state of the square is in a queue.

        bool isSeen() const { return depths[0] != unseen || depths[1] != unseen; }
    };

    /// The squares are listed row by row.
    using Squares = std::vector<Square>;

    /// The constructor reads the whole record once. The record must outlive the table.
    PairTable(const SearchRecord& record, Pair pair);

    Pair pair() const { return m_pair; }
    /// Each square covers all places of the other ghosts.
    Squares overAll(const SearchRecord::Moment& moment) const;
    /// Each square is one state, with the other ghosts where they are in `tuple`.
    Squares withOthersAt(const SearchRecord::Moment& moment, SearchRecord::Tuple tuple) const;

private:
    /// A best entry is less deep than all before it in its square and on its side.
    struct Best {
        SearchRecord::Id id;
        int square;
        int depth;
        Side side;
    };

    int squareOf(SearchRecord::Id id, std::span<int> buffer) const;

    const SearchRecord& m_record;
    Pair m_pair;
    int m_floorCount;
    std::vector<Best> m_bests;
};

} // namespace boomoo
