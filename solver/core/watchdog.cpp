#include "core/watchdog.h"

namespace boomoo {

void Watchdog::check() {
    constexpr std::chrono::milliseconds timeBetweenReports{100};
    if (m_control.stop.stop_requested()) {
        throw Interruption{Reason::Stopped};
    }
    const Clock::time_point now = Clock::now();
    if (now - m_start >= m_control.timeLimit) {
        throw Interruption{Reason::TimeLimit};
    }
    if (m_control.onProgress && now - m_lastReport >= timeBetweenReports) {
        m_lastReport = now;
        m_control.onProgress({.work = m_work});
    }
}

} // namespace boomoo
