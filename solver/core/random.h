#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace boomoo {

/// This class makes random choices that are the same on every platform. The standard fixes the numbers that
/// its engines give, but not what its distributions and `std::shuffle` make of them, so those are done here.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    /// The result is from 0 to `bound` - 1. The bias of the remainder is below 2^-32.
    int below(int bound) { return static_cast<int>(m_engine() % static_cast<std::uint64_t>(bound)); }
    int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
    bool percent(int chance) { return below(100) < chance; }

    template <typename Items>
    auto pick(const Items& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int size = static_cast<int>(items.size()); size > 1; --size) {
            std::swap(items[size - 1], items[below(size)]);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace boomoo
