#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

namespace boomoo {

/// This tells how far a running solve has come.
struct Progress {
    std::uint64_t work = 0; ///< This roughly counts the states looked at. Only its growth has a meaning.
    int lowerBound = 0;     ///< No plan for the ghosts is shorter than this. For the cow it is 0.
};

/// A control says when a solve must give up, and where it reports its progress.
struct Control {
    std::stop_token stop;
    std::chrono::duration<double> timeLimit{60};
    std::uint64_t memoryLimit = std::uint64_t{2} << 30; ///< The limit is in bytes of working memory.
    /// This is called on the solving thread, about ten times a second. It may be empty.
    std::function<void(const Progress&)> onProgress;
};

/// A reason says why a result is not a proven answer. Later releases may add reasons.
enum class Reason {
    None,
    Unfinished,      ///< A piece is missing or misplaced, so there is nothing to solve.
    GoalUnreachable, ///< Walls cut a ghost off from its goal.
    GhostsBlocked,   ///< Some ghosts cannot get past each other.
    TimeLimit,
    MemoryLimit,
    Stopped,     ///< The caller asked the solve to stop.
    OutOfMemory, ///< The system ran out of memory before the limit. The code is "memory-limit" too.
};

/// This returns the fixed name of a reason, such as "time-limit". It is empty for `Reason::None`.
std::string_view reasonCode(Reason reason);

} // namespace boomoo
