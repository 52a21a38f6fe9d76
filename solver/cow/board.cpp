#include "cow/board_bits.h"

#include <boomoo/experimental/cow_position.h>

#include <algorithm>

namespace boomoo {
namespace {

constexpr std::uint32_t mooBits(int first, int second, int third) {
    return BoardBits::of({Letter::M, first}) | BoardBits::of({Letter::O, second}) |
           BoardBits::of({Letter::O, third});
}

constexpr auto winningPatterns = [] {
    std::array<std::uint32_t, 2 * boardLines.size()> patterns{};
    std::size_t count = 0;
    for (const auto& [a, b, c] : boardLines) {
        patterns[count++] = mooBits(a, b, c);
        patterns[count++] = mooBits(c, b, a);
    }
    return patterns;
}();

} // namespace

std::optional<Board> Board::fromText(std::string_view text) {
    if (text.size() != squares || text.find_first_not_of(".MO") != std::string_view::npos) {
        return std::nullopt;
    }
    Board board;
    for (int square = 0; square < squares; ++square) {
        if (text[square] != '.') {
            board = board.after({static_cast<Letter>(text[square]), square});
        }
    }
    return board;
}

std::string Board::text() const {
    std::string letters;
    for (int square = 0; square < squares; ++square) {
        letters += static_cast<char>(at(square));
    }
    return letters;
}

Letter Board::at(int square) const {
    constexpr std::array letters{Letter::None, Letter::M, Letter::O};
    return letters[m_bits >> BoardBits::shiftOf(square) & 3];
}

Board Board::after(Paper paper) const {
    return at(paper.square) == Letter::None ? BoardBits::toBoard(m_bits | BoardBits::of(paper)) : *this;
}

bool Board::wins() const {
    std::uint32_t lines = 0;
    for (const std::uint32_t pattern : winningPatterns) { // With no early exit, this becomes vector code.
        lines += (m_bits & pattern) == pattern ? 1 : 0;
    }
    return lines > 0;
}

std::vector<std::array<int, 3>> Board::winningLines() const {
    std::vector<std::array<int, 3>> lines;
    for (const auto& [a, b, c] : boardLines) {
        if (at(a) == Letter::M && at(b) == Letter::O && at(c) == Letter::O) {
            lines.push_back({a, b, c});
        } else if (at(c) == Letter::M && at(b) == Letter::O && at(a) == Letter::O) {
            lines.push_back({c, b, a});
        }
    }
    return lines;
}

std::uint32_t packedBits(Board board) {
    return BoardBits::of(board);
}

std::string nameOf(Paper paper) {
    return {static_cast<char>(paper.letter), static_cast<char>('1' + paper.square / 3),
            static_cast<char>('1' + paper.square % 3)};
}

} // namespace boomoo
