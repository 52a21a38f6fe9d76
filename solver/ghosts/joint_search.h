#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// This tells whether the team is two or three ghosts on a floor so small that a table or bitboards hold all
/// their states.
bool hasSureSearch(const Team& team);

/// This finds routes with the fewest steps for a team that is not stuck, by whichever search of its states
/// should be cheapest.
std::vector<Route> searchTogether(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
