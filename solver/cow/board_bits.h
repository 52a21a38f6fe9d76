#pragma once

#include <boomoo/cow.h>

namespace boomoo {

/// Each of the eight rows, columns and diagonals is given by its squares.
inline constexpr std::array<std::array<int, 3>, 8> boardLines{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

/// The searches pack a board into two bits a square, 0 for empty, 1 for M and 2 for O. Square 0 has the
/// highest bits, so that boards sort as their texts do.
struct BoardBits {
    static constexpr int width = 2 * Board::squares;

    static constexpr int shiftOf(int square) { return 2 * (Board::squares - 1 - square); }

    /// This returns the one bit that a paper sets.
    static constexpr std::uint32_t of(Paper paper) {
        return (paper.letter == Letter::M ? 1U : 2U) << shiftOf(paper.square);
    }

    /// The result has both bits of every square that is filled.
    static constexpr std::uint32_t filled(std::uint32_t bits) {
        constexpr std::uint32_t lowBits = 0x15555;
        return ((bits | bits >> 1) & lowBits) * 3;
    }

    static std::uint32_t of(Board board) { return board.m_bits; }

    static Board toBoard(std::uint32_t bits) {
        Board board;
        board.m_bits = bits;
        return board;
    }
};

} // namespace boomoo
