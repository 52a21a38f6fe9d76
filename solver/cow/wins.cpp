// Finds the winning boards without following the cow.
//
// A paper whose square is filled is as good as floor, so her range only ever grows, and she can always walk
// back to her start. Her position therefore does not matter, nor do the letters: the set of filled squares
// alone tells which fresh papers lie at the edge of her range. One flood for each of the 512 sets finds
// those, and what is left is a search over at most 3^9 boards. The cost is 512 x cells at worst, and far less
// when a flood soon meets every kind of paper there is.

#include "cow/wins.h"

#include "cow/board_bits.h"

#include <bit>

namespace boomoo {
namespace {

/// Tells which fresh papers the cow can step on next, as `BoardBits`.
class Offers {
public:
    Offers(const CowGraph& graph, Budget& budget)
        : m_graph(graph),
          m_budget(budget),
          m_lastFlood(graph.floor.size(), &budget.memory),
          m_queue(graph.floor.size(), &budget.memory) {
        m_everyPaper = flood(~0U, (1U << BoardBits::width) - 1);
    }

    std::uint32_t on(std::uint32_t board) {
        const std::uint32_t filled = BoardBits::filled(board);
        // One bit for each square: the four highest squares move into the gaps between the others.
        const std::uint32_t squares = filled & 0x15555;
        std::optional<std::uint32_t>& known = m_offers[(squares | squares >> 9) & 0x1FF];
        if (!known) {
            known = flood(filled, m_everyPaper & ~filled);
        }
        return *known;
    }

private:
    /// The papers met from the start, passing only those in `spent`. Ends early once all of `wanted` are met.
    std::uint32_t flood(std::uint32_t spent, std::uint32_t wanted) {
        std::uint32_t met = 0;
        int queued = 0;
        m_queue[queued++] = m_graph.start;
        m_lastFlood[m_graph.start] = ++m_floods;
        for (int next = 0; next < queued && (wanted & ~met) != 0; ++next) {
            for (const Node node : m_graph.floor.neighbours(m_queue[next])) {
                if (m_lastFlood[node] != m_floods) {
                    m_lastFlood[node] = m_floods;
                    met |= m_graph.writes[node];
                    if ((m_graph.writes[node] & ~spent) == 0) {
                        m_queue[queued++] = node;
                    }
                }
            }
        }
        m_budget.work.spend(queued);
        return met & wanted;
    }

    const CowGraph& m_graph;
    Budget& m_budget;
    std::pmr::vector<int> m_lastFlood;
    std::pmr::vector<Node> m_queue;
    int m_floods = 0;
    std::uint32_t m_everyPaper = 0;
    std::array<std::optional<std::uint32_t>, 1 << Board::squares>
        m_offers{}; ///< By the set of filled squares.
};

} // namespace

std::vector<Board> searchWins(const CowGraph& graph, Board board, Budget& budget) {
    Offers offers(graph, budget);
    // One bit for each board. A new letter makes the number larger, so one pass upwards meets every board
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
            for (std::uint32_t papers = offers.on(bits); papers != 0; papers &= papers - 1) {
                reach(bits | 1U << std::countr_zero(papers));
            }
        }
    }
    return wins;
}

} // namespace boomoo
