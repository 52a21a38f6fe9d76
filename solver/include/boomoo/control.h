#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

namespace boomoo {

/// How far a running solve has come.
struct Progress {
    std::uint64_t work = 0; ///< Roughly, the states looked at. Only its growth has a meaning.
    int lowerBound = 0;     ///< Ghosts: no plan is shorter. Otherwise 0.
};

/// The caller's hold on a solve: when it must give up, and whom it keeps informed.
struct Control {
    std::stop_token stop;
    std::chrono::duration<double> timeLimit{60};
    std::uint64_t memoryLimit = std::uint64_t{2} << 30; ///< Bytes of working memory.
    /// Called on the solving thread, about ten times a second. May be empty.
    std::function<void(const Progress&)> onProgress;
};

/// Why a result is not a proven answer. Later releases may add reasons.
enum class Reason {
    None,
    Unfinished,      ///< A piece is missing or misplaced, so there is nothing to solve.
    GoalUnreachable, ///< Walls part a ghost from its goal.
    GhostsBlocked,   ///< Some ghosts cannot get past each other.
    TimeLimit,
    MemoryLimit,
    Stopped,     ///< The caller asked for it.
    OutOfMemory, ///< The system had no more to give, within the limit. Its code is "memory-limit" too.
};

/// The fixed name of a reason, such as "time-limit". Empty for `Reason::None`.
std::string_view reasonCode(Reason reason);

} // namespace boomoo
