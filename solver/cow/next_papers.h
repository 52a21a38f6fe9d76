#pragma once

#include "cow/board_bits.h"
#include "cow/cow_graph.h"

#include <array>
#include <optional>

namespace boomoo {

/// This class tells which fresh papers the cow can step on next. A paper is *fresh* while its square is
/// empty.
///
/// A paper whose square is filled is as good as floor, so her range only ever grows, and she can always walk
/// back to her start. Her position therefore does not matter, nor do the letters: the set of filled squares
/// alone tells which fresh papers lie at the edge of her range. One flood for each of the 512 sets finds
/// those. The cost is 512 x cells at worst, and far less when the floods of smaller sets have met every kind
/// of paper.
class NextPapers {
public:
    NextPapers(const CowGraph& graph, Budget& budget);

    /// The board and the resulting papers are `BoardBits`.
    std::uint32_t on(std::uint32_t board) {
        const std::uint32_t filled = BoardBits::filled(board);
        // The index has one bit for each square: the four highest squares move into the gaps between the
        // others.
        const std::uint32_t squares = filled & 0x15555;
        const std::uint32_t index = (squares | squares >> 9) & 0x1FF;
        return m_papers[index] ? *m_papers[index] : find(index, filled);
    }

private:
    std::uint32_t find(std::uint32_t index, std::uint32_t filled);
    /// This finds the papers that she meets from the start, passing only those in `spent`. It ends early once
    /// all of `wanted` are met.
    std::uint32_t flood(std::uint32_t spent, std::uint32_t wanted);

    const CowGraph& m_graph;
    Budget& m_budget;
    std::pmr::vector<int> m_lastFlood;
    std::pmr::vector<Node> m_queue;
    int m_floods = 0;
    std::uint32_t m_everyPaper = 0;
    /// The index is the set of filled squares.
    std::array<std::optional<std::uint32_t>, 1 << Board::squares> m_papers{};
};

} // namespace boomoo
