#pragma once

#include "core/budget.h"

#include <functional>
#include <optional>
#include <span>

namespace boomoo {

struct Racer {
    Budget& budget;
    std::function<bool()> run; ///< This returns whether it has reached the goal.
};

/// This runs the first racer on the calling thread, and each of the others on a thread of its own. It returns
/// the one that reached the goal with the least work, if any did. The others are cut off once they have spent
/// more, so the winner is the same on any number of cores. Without a winner, an exception of a racer is
/// thrown again.
std::optional<std::size_t> race(std::span<const Racer> racers);

} // namespace boomoo
