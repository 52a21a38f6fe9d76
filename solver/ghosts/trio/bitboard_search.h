#pragma once

#include "ghosts/team.h"

namespace boomoo {

inline constexpr int mostBitboardNodes = 512;

/// This tells whether the team is three ghosts on a floor that is small enough.
bool fitsBitboards(const Team& team);

/// This finds routes with the fewest steps for such a team, which must not be stuck.
std::vector<Route> searchBitboards(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
