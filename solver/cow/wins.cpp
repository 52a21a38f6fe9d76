// This file finds the winning boards without following the cow: `NextPapers` tells her next papers from the
// board alone, and what is left is a search over at most 3^9 boards.
#include "cow/wins.h"

#include "cow/next_papers.h"

#include <bit>

namespace boomoo {

std::vector<Board> searchWins(const CowGraph& graph, Board board, Budget& budget) {
    NextPapers nextPapers(graph, budget);
    // Each board has one bit. A new letter makes the number larger, so one pass upwards meets every board
    // after those that lead to it, and meets the wins in sorted order.
    std::vector<std::uint64_t> reached((1U << BoardBits::width) / 64);
    const auto reach = [&reached](std::uint32_t bits) {
        reached[bits / 64] |= std::uint64_t{1} << bits % 64;
    };
    reach(BoardBits::of(board));

    std::vector<Board> wins;
    for (std::uint32_t word = 0; word < reached.size(); ++word) {
        for (; reached[word] != 0; reached[word] &= reached[word] - 1) {
            const std::uint32_t bits = word * 64 + std::countr_zero(reached[word]);
            if (BoardBits::toBoard(bits).wins()) {
                wins.push_back(BoardBits::toBoard(bits));
                continue;
            }
            for (std::uint32_t papers = nextPapers.on(bits); papers != 0; papers &= papers - 1) {
                reach(bits | 1U << std::countr_zero(papers));
            }
        }
    }
    return wins;
}

} // namespace boomoo
