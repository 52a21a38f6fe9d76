#include <boomoo/fact.h>

namespace boomoo {

std::string_view reasonCode(Reason reason) {
    switch (reason) {
    case Reason::None: break;
    case Reason::Unfinished: return "unfinished";
    case Reason::GoalUnreachable: return "goal-unreachable";
    case Reason::GhostsBlocked: return "ghosts-blocked";
    case Reason::TimeLimit: return "time-limit";
    case Reason::MemoryLimit:
    case Reason::OutOfMemory: return "memory-limit";
    case Reason::Stopped: return "stopped";
    }
    return {};
}

Fact limitFact(Reason reason, const Control& control) {
    switch (reason) {
    case Reason::TimeLimit:
        return {Fact::Id::TimeLimit,
                {std::chrono::round<std::chrono::nanoseconds>(control.timeLimit).count()}};
    case Reason::MemoryLimit:
        return {Fact::Id::MemoryLimit, {static_cast<std::int64_t>(control.memoryLimit >> 20)}};
    case Reason::OutOfMemory: return {Fact::Id::OutOfMemory};
    case Reason::Stopped: return {Fact::Id::Stopped};
    default: return {};
    }
}

} // namespace boomoo
