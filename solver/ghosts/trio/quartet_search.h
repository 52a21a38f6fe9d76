#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// Whether the team is four ghosts on at most 256 floor cells.
bool isQuartet(const Team& team);

/// Routes with the fewest steps for such a team. It must not be stuck.
std::vector<Route> searchQuartet(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
