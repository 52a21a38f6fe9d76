#pragma once

#include <boomoo/control.h>

namespace boomoo {

/// This exception unwinds a search to the enclosing `Budget::run`.
struct Interruption {
    Reason reason;
};

/// The watchdog checks the clock and the stop token, and reports progress.
class Watchdog {
public:
    explicit Watchdog(Control control) : m_control(std::move(control)) {}

    /// This throws an `Interruption` if the caller has stopped or the time is up.
    void check();

    /// This reports progress, if that is due.
    void report();

    /// The copy watches the same clock and stop token for another thread, and reports nothing.
    Watchdog silentCopy() const;

    /// This sets the work that the next report will give.
    void setWork(std::uint64_t work) { m_work = work; }

private:
    using Clock = std::chrono::steady_clock;

    Control m_control;
    std::uint64_t m_work = 0;
    Clock::time_point m_start = Clock::now();
    Clock::time_point m_lastReport = m_start;
};

} // namespace boomoo
