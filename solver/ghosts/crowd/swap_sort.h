#pragma once

#include "core/random.h"
#include "ghosts/team.h"

namespace boomoo {

/// This finds legal routes for any team that is not stuck, without searching its states. They are short where
/// a few ghosts pass each other in long corridors, and long in a packed crowd.
std::vector<Route> sortBySwaps(const Team& team, Random& random, Budget& budget);

} // namespace boomoo
