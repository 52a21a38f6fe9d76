#include "core/budget.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace boomoo {
namespace {

constexpr std::uint64_t workBetweenPolls = 8192;
constexpr std::chrono::milliseconds timeBetweenReports{100};

std::string decimal(double value) {
    std::array<char, 32> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr;
    return {digits.data(), end};
}

} // namespace

std::string_view reasonCode(Reason reason) {
    switch (reason) {
    case Reason::None: break;
    case Reason::Unfinished: return "unfinished";
    case Reason::GoalUnreachable: return "goal-unreachable";
    case Reason::GhostsBlocked: return "ghosts-blocked";
    case Reason::TimeLimit: return "time-limit";
    case Reason::MemoryLimit: return "memory-limit";
    case Reason::Stopped: return "stopped";
    }
    return {};
}

Budget::Budget(Control control) : m_control(std::move(control)) {}

void Budget::raiseLowerBound(int steps) {
    m_progress.lowerBound = std::max(m_progress.lowerBound, steps);
}

std::string Budget::explain(Reason reason) const {
    switch (reason) {
    case Reason::TimeLimit:
        return "The time limit of " + decimal(m_control.timeLimit.count()) + " s was reached.";
    case Reason::MemoryLimit:
        return "Memory ran out; the limit is " + std::to_string(m_control.memoryLimit >> 20) + " MiB.";
    case Reason::Stopped: return "The search was stopped.";
    default: return {};
    }
}

Budget::Allowance::Allowance(Budget& owner, std::uint64_t units)
    : budget(owner), outerEnd(owner.m_allowanceEnd) {
    budget.m_allowanceEnd = std::min(outerEnd, budget.spent() + units);
    budget.m_nextPoll = std::min(budget.m_nextPoll, budget.m_allowanceEnd);
}

void Budget::poll() {
    m_nextPoll = std::min(m_progress.work + workBetweenPolls, m_allowanceEnd);
    checkLimits();
    if (m_progress.work >= m_allowanceEnd) {
        throw Overdrawn{};
    }
}

void Budget::checkLimits() {
    if (m_control.stop.stop_requested()) {
        throw Interruption{Reason::Stopped};
    }
    const Clock::time_point now = Clock::now();
    if (now - m_start >= m_control.timeLimit) {
        throw Interruption{Reason::TimeLimit};
    }
    if (m_control.onProgress && now - m_lastReport >= timeBetweenReports) {
        m_lastReport = now;
        m_control.onProgress(m_progress);
    }
}

void Budget::charge(std::uint64_t bytes) {
    if (bytes > m_control.memoryLimit - m_bytes) {
        throw std::bad_alloc();
    }
    m_bytes += bytes;
    m_peakBytes = std::max(m_peakBytes, m_bytes);
}

void* Budget::do_allocate(std::size_t bytes, std::size_t alignment) {
    charge(bytes);
    try {
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    } catch (const std::bad_alloc&) {
        release(bytes);
        throw;
    }
}

void Budget::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
    release(bytes);
    std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
}

} // namespace boomoo
