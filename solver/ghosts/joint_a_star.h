#pragma once

#include "ghosts/team.h"

#include <optional>

namespace boomoo {

enum class Estimate {
    Singles, ///< The estimate is the most steps that one ghost would need by itself.
    Pairs,   ///< The estimate is the most steps that two ghosts would need, read from their tables.
};

/// This finds routes with the fewest steps for a team of any size that is not stuck.
std::vector<Route> searchJointAStar(const Team& team, Estimate estimate, LowerBound& bound, Budget& budget);

} // namespace boomoo
