#include "core/watchdog.h"

namespace boomoo {

void Watchdog::check() {
    if (m_control.stop.stop_requested()) {
        throw Interruption{Reason::Stopped};
    }
    if (Clock::now() - m_start >= m_control.timeLimit) {
        throw Interruption{Reason::TimeLimit};
    }
    report();
}

void Watchdog::report() {
    constexpr std::chrono::milliseconds timeBetweenReports{100};
    if (m_control.onProgress && Clock::now() - m_lastReport >= timeBetweenReports) {
        m_lastReport = Clock::now();
        m_control.onProgress({.work = m_work});
    }
}

Watchdog Watchdog::silentCopy() const {
    Watchdog copy = *this;
    copy.m_control.onProgress = {};
    return copy;
}

} // namespace boomoo
