#pragma once

#include "ghosts/team.h"

#include <optional>

namespace boomoo {

/// Routes with the fewest steps for a team of any size on a floor of any size, or nothing if there are none.
std::optional<std::vector<Route>> searchJointAStar(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
