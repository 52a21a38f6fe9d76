#include "core/work_meter.h"

#include <algorithm>

namespace boomoo {

WorkMeter::Allowance::Allowance(WorkMeter& owner, std::uint64_t units)
    : meter(owner), outerEnd(owner.m_allowanceEnd) {
    meter.m_allowanceEnd = std::min(outerEnd, meter.m_spent + std::min(units, meter.left()));
    meter.m_nextPoll = std::min(meter.m_nextPoll, meter.m_allowanceEnd);
}

void WorkMeter::cutOffAfter(std::uint64_t spent) {
    for (std::uint64_t known = m_cutOff; spent < known && !m_cutOff.compare_exchange_weak(known, spent);) {
    }
}

void WorkMeter::poll() {
    constexpr std::uint64_t workBetweenPolls = 8192;
    m_nextPoll = std::min(m_spent + workBetweenPolls, m_allowanceEnd);
    m_watchdog.setWork(m_spent);
    m_watchdog.check();
    if (m_spent > m_cutOff) {
        throw CutOff{};
    }
    if (m_spent >= m_allowanceEnd) {
        throw AllowanceSpent{};
    }
}

} // namespace boomoo
