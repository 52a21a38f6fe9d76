#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// This tells whether the team is four ghosts on at most 256 floor cells.
bool isQuartet(const Team& team);

/// This finds routes with the fewest steps for such a team, which must not be stuck.
std::vector<Route> searchQuartet(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
