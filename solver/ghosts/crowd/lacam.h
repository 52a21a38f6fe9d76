#pragma once

#include "core/random.h"
#include "ghosts/team.h"

namespace boomoo {

/// This finds legal routes of any length, and is quick for most crowds. The team must not be stuck.
std::vector<Route> searchLacam(const Team& team, Random& random, Budget& budget);

} // namespace boomoo
