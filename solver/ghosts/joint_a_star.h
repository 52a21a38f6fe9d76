#pragma once

#include "ghosts/team.h"

#include <optional>

namespace boomoo {

enum class Estimate {
    Singles, ///< The most steps that one ghost would need by itself.
    Pairs,   ///< The most that two would, from their tables.
};

/// Routes with the fewest steps for a team of any size that is not stuck.
std::vector<Route> searchJointAStar(const Team& team, Estimate estimate, LowerBound& bound, Budget& budget);

} // namespace boomoo
