#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace boomoo {

/// A set of the cells of a 16×16 square, one bit each, row by row.
class Bitboard {
public:
    static constexpr int side = 16;
    static constexpr int cells = side * side;

    Bitboard() = default;

    /// `row * side + column`.
    explicit Bitboard(int bit) { m_halves[bit / 128][bit / 64 % 2] = std::uint64_t{1} << bit % 64; }

    bool any() const {
        const Half both = m_halves[0] | m_halves[1];
        return (both[0] | both[1]) != 0;
    }

    int count() const {
        return std::popcount(m_halves[0][0]) + std::popcount(m_halves[0][1]) + std::popcount(m_halves[1][0]) +
               std::popcount(m_halves[1][1]);
    }

    /// Calls `visit(row * side + column)` for each cell, in order.
    template <typename Visit>
    void forEach(Visit&& visit) const {
        for (int word = 0; word < 4; ++word) {
            for (std::uint64_t bits = m_halves[word / 2][word % 2]; bits != 0; bits &= bits - 1) {
                visit(word * 64 + std::countr_zero(bits));
            }
        }
    }

    /// These cells and their four neighbours.
    Bitboard grown() const {
        const auto& [top, bottom] = m_halves;
        const Half middle{top[1], bottom[0]};
        return {grow(Half{0, top[0]}, top, middle), grow(middle, bottom, Half{bottom[1], 0})};
    }

    friend Bitboard operator|(const Bitboard& a, const Bitboard& b) {
        return {a.m_halves[0] | b.m_halves[0], a.m_halves[1] | b.m_halves[1]};
    }
    friend Bitboard operator&(const Bitboard& a, const Bitboard& b) {
        return {a.m_halves[0] & b.m_halves[0], a.m_halves[1] & b.m_halves[1]};
    }
    /// The cells of `a` that are not in `b`.
    friend Bitboard operator-(const Bitboard& a, const Bitboard& b) {
        return {a.m_halves[0] & ~b.m_halves[0], a.m_halves[1] & ~b.m_halves[1]};
    }
    Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }

private:
    // Two words of four rows each. Every 64-bit processor of GCC and Clang has registers of that size.
#ifdef __GNUC__
    using Half = std::uint64_t __attribute__((vector_size(16)));
#else
    struct Half : std::array<std::uint64_t, 2> {
        Half operator|(Half b) const { return {front() | b[0], back() | b[1]}; }
        Half operator&(Half b) const { return {front() & b[0], back() & b[1]}; }
        Half operator~() const { return {~front(), ~back()}; }
        Half operator<<(int bits) const { return {front() << bits, back() << bits}; }
        Half operator>>(int bits) const { return {front() >> bits, back() >> bits}; }
    };
#endif

    Bitboard(Half top, Half bottom) : m_halves{top, bottom} {}

    /// `above` and `below` hold the word before and after each of `here`.
    static Half grow(Half above, Half here, Half below) {
        constexpr std::uint64_t firstColumn = 0x0001'0001'0001'0001;
        const Half notFirst = ~Half{firstColumn, firstColumn};
        return here | (here << 1 & notFirst) | (here & notFirst) >> 1 | here << side | here >> side |
               above >> 3 * side | below << 3 * side;
    }

    Half m_halves[2]{}; // NOLINT(modernize-avoid-c-arrays): a template argument would lose the attribute.
};

} // namespace boomoo
