#pragma once

#include "ghosts/team.h"

#include <optional>

namespace boomoo {

/// Cheaper methods are worth trying first for this long, which is about a quarter of what bitboards take.
inline constexpr std::uint64_t workBeforeBitboards = 30'000;

/// Whether the team is three ghosts on a floor that fits in 16×16 cells.
bool fitsBitboards(const Team& team);

/// Routes with the fewest steps for such a team, or nothing if there are none.
std::optional<std::vector<Route>> searchBitboards(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
