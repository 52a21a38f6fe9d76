#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// This tells whether the team is three ghosts on at most 512 floor cells.
bool fitsBitboards(const Team& team);

/// This finds routes with the fewest steps for such a team, which must not be stuck.
std::vector<Route> searchBitboards(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
