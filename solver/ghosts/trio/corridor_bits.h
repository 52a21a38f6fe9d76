#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace boomoo {

/// A set of the numbers below 512, one bit each. With the floor numbered along its corridors, most steps are
/// shifts.
class CorridorBits {
public:
    static constexpr int cells = 512;

    CorridorBits() = default;
    explicit CorridorBits(int bit) { m_words[bit / 64] = std::uint64_t{1} << bit % 64; }

    bool any() const {
        std::uint64_t all = 0;
        for (const std::uint64_t word : m_words) {
            all |= word;
        }
        return all != 0;
    }

    int count() const {
        int sum = 0;
        for (const std::uint64_t word : m_words) {
            sum += word == 0 ? 0 : std::popcount(word);
        }
        return sum;
    }

    /// Calls `visit(bit)` for each, in order.
    template <typename Visit>
    void forEach(Visit&& visit) const {
        for (int word = 0; word < words; ++word) {
            for (std::uint64_t bits = m_words[word]; bits != 0; bits &= bits - 1) {
                visit(word * 64 + std::countr_zero(bits));
            }
        }
    }

    /// These and their neighbours in the numbering, where `linked` has the higher of the two.
    CorridorBits spread(const CorridorBits& linked) const {
        CorridorBits result = *this;
        const CorridorBits goingDown = *this & linked;
        for (int word = 0; word < words; ++word) {
            const std::uint64_t up = m_words[word] << 1 | (word > 0 ? m_words[word - 1] >> 63 : 0);
            const std::uint64_t down =
                goingDown.m_words[word] >> 1 | (word + 1 < words ? goingDown.m_words[word + 1] << 63 : 0);
            result.m_words[word] |= (up & linked.m_words[word]) | down;
        }
        return result;
    }

    CorridorBits& operator|=(const CorridorBits& other) {
        for (int word = 0; word < words; ++word) {
            m_words[word] |= other.m_words[word];
        }
        return *this;
    }
    friend CorridorBits operator|(CorridorBits a, const CorridorBits& b) { return a |= b; }
    friend CorridorBits operator&(CorridorBits a, const CorridorBits& b) {
        for (int word = 0; word < words; ++word) {
            a.m_words[word] &= b.m_words[word];
        }
        return a;
    }
    /// Those of `a` that are not in `b`.
    friend CorridorBits operator-(CorridorBits a, const CorridorBits& b) {
        for (int word = 0; word < words; ++word) {
            a.m_words[word] &= ~b.m_words[word];
        }
        return a;
    }

private:
    static constexpr int words = cells / 64;

    std::array<std::uint64_t, words> m_words{};
};

} // namespace boomoo
