#include "core/memory_meter.h"

namespace boomoo {

void MemoryMeter::charge(std::uint64_t bytes) {
    std::uint64_t before = m_bytes;
    do {
        if (bytes > m_limit - before) {
            m_peakBytes = m_limit;
            throw OverLimit();
        }
    } while (!m_bytes.compare_exchange_weak(before, before + bytes));
    for (std::uint64_t peak = m_peakBytes;
         peak < before + bytes && !m_peakBytes.compare_exchange_weak(peak, before + bytes);) {
    }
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
