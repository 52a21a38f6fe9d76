#pragma once

#include "core/memory_meter.h"

#include <vector>

namespace boomoo {

/// This list grows a block at a time. Unlike a vector it never copies itself, so a search that holds a
/// gigabyte neither needs twice that nor misses a stop request while it grows.
template <typename Item>
class BlockVector {
public:
    explicit BlockVector(MemoryMeter& memory) : m_blocks(&memory) {}

    std::size_t size() const { return m_size; }
    Item& operator[](std::size_t i) { return m_blocks[i / blockSize][i % blockSize]; }
    const Item& operator[](std::size_t i) const { return m_blocks[i / blockSize][i % blockSize]; }

    void append(const Item& item) {
        if (m_size == m_blocks.size() * blockSize) {
            m_blocks.emplace_back();
        }
        std::pmr::vector<Item>& block = m_blocks.back();
        if (m_blocks.size() > 1) { // The first block grows by itself, which keeps small searches small.
            block.reserve(blockSize);
        }
        block.push_back(item);
        ++m_size;
    }

private:
    static constexpr std::size_t blockSize = std::size_t{1} << 16;

    std::pmr::vector<std::pmr::vector<Item>> m_blocks;
    std::size_t m_size = 0;
};

} // namespace boomoo
