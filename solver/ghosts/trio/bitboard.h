#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace boomoo {

/// A bitboard is a set of the numbers below `Size`, one bit each. `Size` is a multiple of 128.
template <int Size>
class Bitboard {
public:
    Bitboard() = default;
    explicit Bitboard(int bit) { m_parts[bit / 128][bit / 64 % 2] = std::uint64_t{1} << bit % 64; }

    bool any() const {
        Part all = m_parts[0];
        for (int part = 1; part < parts; ++part) {
            all = all | m_parts[part];
        }
        return (all[0] | all[1]) != 0;
    }

    /// This calls `visit(bit)` for each number in the set, in order.
    template <typename Visit>
    void forEach(Visit&& visit) const {
        for (int index = 0; index < 2 * parts; ++index) {
            for (std::uint64_t bits = word(index); bits != 0; bits &= bits - 1) {
                visit(index * 64 + std::countr_zero(bits));
            }
        }
    }

    /// These make each number one higher, or one lower.
    Bitboard up() const {
        return made(
            [this](int part) { return m_parts[part] << 1 | Part{word(2 * part - 1), word(2 * part)} >> 63; });
    }
    Bitboard down() const {
        return made([this](int part) {
            return m_parts[part] >> 1 | Part{word(2 * part + 1), word(2 * part + 2)} << 63;
        });
    }

    friend Bitboard operator|(const Bitboard& a, const Bitboard& b) {
        return made([&](int part) { return a.m_parts[part] | b.m_parts[part]; });
    }
    friend Bitboard operator&(const Bitboard& a, const Bitboard& b) {
        return made([&](int part) { return a.m_parts[part] & b.m_parts[part]; });
    }
    /// The result has the numbers of `a` that are not in `b`.
    friend Bitboard operator-(const Bitboard& a, const Bitboard& b) {
        return made([&](int part) { return a.m_parts[part] & ~b.m_parts[part]; });
    }
    Bitboard& operator|=(const Bitboard& other) { return *this = *this | other; }

private:
    static constexpr int parts = Size / 128;

    // This type holds two words. Every 64-bit processor that GCC and Clang support has registers of that
    // size.
#ifdef __GNUC__
    using Part = std::uint64_t __attribute__((vector_size(16)));
#else
    struct Part : std::array<std::uint64_t, 2> {
        Part operator|(Part b) const { return {front() | b[0], back() | b[1]}; }
        Part operator&(Part b) const { return {front() & b[0], back() & b[1]}; }
        Part operator~() const { return {~front(), ~back()}; }
        Part operator<<(int bits) const { return {front() << bits, back() << bits}; }
        Part operator>>(int bits) const { return {front() >> bits, back() >> bits}; }
    };
#endif

    /// A word past either end is 0.
    std::uint64_t word(int index) const {
        return index < 0 || index >= 2 * parts ? 0 : m_parts[index / 2][index % 2];
    }

    template <typename PartAt>
    static Bitboard made(PartAt partAt) {
        Bitboard result;
        for (int part = 0; part < parts; ++part) {
            result.m_parts[part] = partAt(part);
        }
        return result;
    }

    Part m_parts[parts]{}; // NOLINT(modernize-avoid-c-arrays): a template argument would lose the attribute.
};

} // namespace boomoo
