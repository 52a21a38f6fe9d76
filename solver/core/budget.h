#pragma once

#include <boomoo/control.h>

#include <memory_resource>
#include <new>
#include <string>

namespace boomoo {

/// Keeps one piece of work within its `Control`.
///
/// Searches call `spend` as they go and take their large tables from the budget, which is a memory resource.
/// When a limit strikes or the caller stops, either one unwinds the search to the enclosing `run`, so that no
/// search needs an early exit of its own; running out of memory is a `std::bad_alloc`. Nothing is thrown past
/// `run`.
class Budget final : public std::pmr::memory_resource {
public:
    explicit Budget(Control control);

    /// Runs `work`, and returns why it was cut short, or `Reason::None`.
    template <typename Work>
    Reason run(Work&& work) {
        try {
            poll();
            work();
            return Reason::None;
        } catch (const Interruption& interruption) {
            return interruption.reason;
        } catch (const std::bad_alloc&) {
            return Reason::MemoryLimit;
        }
    }

    /// Runs `work`, but gives it up once it has spent `units`. Returns whether it finished. Unlike a limit on
    /// time, this strikes at the same point on every machine.
    template <typename Work>
    bool within(std::uint64_t units, Work&& work) {
        const Allowance allowance(*this, units);
        try {
            work();
            return true;
        } catch (const Overdrawn&) {
            if (m_progress.work >= allowance.outerEnd) {
                throw;
            }
            return false;
        }
    }

    /// Counts work, in units of about one state looked at.
    void spend(std::uint64_t units = 1) {
        m_progress.work += units;
        if (m_progress.work >= m_nextPoll) {
            poll();
        }
    }

    /// Looks at the clock and the stop token, for a long task that counts no work.
    void checkLimits();

    /// Counts memory that is taken from elsewhere, or gives it back.
    void charge(std::uint64_t bytes);
    void release(std::uint64_t bytes) { m_bytes -= bytes; }

    /// Records a proof that no plan has fewer steps.
    void raiseLowerBound(int steps);

    /// For turning to another maze.
    void forgetLowerBound() { m_progress.lowerBound = 0; }

    std::uint64_t spent() const { return m_progress.work; }
    int lowerBound() const { return m_progress.lowerBound; }
    std::uint64_t peakBytes() const { return m_peakBytes; }

    /// A sentence that says which limit struck.
    std::string explain(Reason reason) const;

private:
    using Clock = std::chrono::steady_clock;

    struct Interruption {
        Reason reason;
    };

    struct Overdrawn {};

    /// Narrows the work that may be spent, for as long as it lives.
    struct Allowance {
        Allowance(Budget& owner, std::uint64_t units);
        Allowance(const Allowance&) = delete;
        Allowance& operator=(const Allowance&) = delete;
        ~Allowance() { budget.m_allowanceEnd = outerEnd; }

        Budget& budget;
        std::uint64_t outerEnd;
    };

    void poll();
    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    Control m_control;
    Progress m_progress;
    std::uint64_t m_nextPoll = 0;
    std::uint64_t m_allowanceEnd = UINT64_MAX;
    std::uint64_t m_bytes = 0;
    std::uint64_t m_peakBytes = 0;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastReport = m_start;
};

} // namespace boomoo
