#pragma once

#include "core/watchdog.h"

#include <algorithm>
#include <atomic>

namespace boomoo {

/// The meter counts work, in units of about one state looked at, and calls the watchdog every few thousand
/// units. Unlike a limit on time, a limit on work is reached at the same point on every machine.
class WorkMeter {
public:
    explicit WorkMeter(Watchdog& watchdog) : m_watchdog(watchdog) {}

    void spend(std::uint64_t units = 1) {
        m_spent += units;
        if (m_spent >= m_nextPoll) {
            poll();
        }
    }

    std::uint64_t spent() const { return m_spent; }
    /// This is what the innermost `within` may still spend.
    std::uint64_t left() const { return m_allowanceEnd - std::min(m_spent, m_allowanceEnd); }

    /// Any thread may call this. It ends the work by an exception, soon after it has spent more than this in
    /// all.
    void cutOffAfter(std::uint64_t spent);
    void liftCutOff() { m_cutOff = UINT64_MAX; }

    /// This runs `work`, but gives it up once it has spent `units`. It returns whether it finished.
    template <typename Work>
    bool within(std::uint64_t units, Work&& work) {
        const Allowance allowance(*this, units);
        try {
            work();
            return true;
        } catch (const AllowanceSpent&) {
            if (m_spent >= allowance.outerEnd) {
                throw;
            }
            return false;
        }
    }

private:
    struct AllowanceSpent {};
    struct CutOff {};

    /// An allowance lowers the work that may be spent, for as long as it exists.
    struct Allowance {
        Allowance(WorkMeter& owner, std::uint64_t units);
        Allowance(const Allowance&) = delete;
        Allowance& operator=(const Allowance&) = delete;
        ~Allowance() { meter.m_allowanceEnd = outerEnd; }

        WorkMeter& meter;
        std::uint64_t outerEnd;
    };

    void poll();

    Watchdog& m_watchdog;
    std::uint64_t m_spent = 0;
    std::uint64_t m_nextPoll = 0;
    std::uint64_t m_allowanceEnd = UINT64_MAX;
    std::atomic<std::uint64_t> m_cutOff = UINT64_MAX;
};

/// A turn is some work, counted from now. Unlike `within` it interrupts nothing, so a search can stop at a
/// point from which it can go on.
class Turn {
public:
    Turn(const WorkMeter& meter, std::uint64_t units) : m_meter(meter), m_end(meter.spent() + units) {}

    std::uint64_t left() const { return m_end - std::min(m_meter.spent(), m_end); }

private:
    const WorkMeter& m_meter;
    std::uint64_t m_end;
};

} // namespace boomoo
