#pragma once

#include "core/random.h"
#include "ghosts/team.h"

namespace boomoo {

/// Legal routes of any length, found quickly for most crowds. Given work enough it fails only if there are
/// none.
std::optional<std::vector<Route>> searchLacam(const Team& team, Random& random, Budget& budget);

} // namespace boomoo
