#pragma once

#include <atomic>
#include <cstdint>
#include <memory_resource>
#include <new>

namespace boomoo {

/// A limit of BooMoo's own has been reached. Any other `std::bad_alloc` means that the system has run out.
struct OverLimit : std::bad_alloc {};

/// A search takes its large tables from this memory resource. Past its limit it throws `OverLimit`. Threads
/// may share it.
class MemoryMeter final : public std::pmr::memory_resource {
public:
    explicit MemoryMeter(std::uint64_t limit) : m_limit(limit) {}

    /// This counts memory that is taken from elsewhere, or gives it back.
    void charge(std::uint64_t bytes);
    void release(std::uint64_t bytes) { m_bytes -= bytes; }

    /// Once the limit has refused an allocation, the peak is the limit itself.
    std::uint64_t peakBytes() const { return m_peakBytes; }

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::uint64_t m_limit;
    std::atomic<std::uint64_t> m_bytes = 0;
    std::atomic<std::uint64_t> m_peakBytes = 0;
};

} // namespace boomoo
