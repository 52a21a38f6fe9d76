#include "core/memory_meter.h"

#include <algorithm>

namespace boomoo {

void MemoryMeter::charge(std::uint64_t bytes) {
    if (bytes > m_limit - m_bytes) {
        m_peakBytes = m_limit;
        throw OverLimit();
    }
    m_bytes += bytes;
    m_peakBytes = std::max(m_peakBytes, m_bytes);
}

void* MemoryMeter::do_allocate(std::size_t bytes, std::size_t alignment) {
    charge(bytes);
    try {
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    } catch (const std::bad_alloc&) {
        release(bytes);
        throw;
    }
}

void MemoryMeter::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
    release(bytes);
    std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
}

} // namespace boomoo
