#include "core/budget.h"

#include <array>
#include <charconv>

namespace boomoo {
namespace {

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

std::string explainLimit(Reason reason, const Control& control) {
    switch (reason) {
    case Reason::TimeLimit:
        return "The time limit of " + decimal(control.timeLimit.count()) + " s was reached.";
    case Reason::MemoryLimit:
        return "Memory ran out; the limit is " + std::to_string(control.memoryLimit >> 20) + " MiB.";
    case Reason::Stopped: return "The search was stopped.";
    default: return {};
    }
}

} // namespace boomoo
