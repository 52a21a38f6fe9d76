#pragma once

#include "core/random.h"
#include "ghosts/team.h"

namespace boomoo {

/// Legal routes for any team that is not stuck, with no search of its states. They are short where a few
/// ghosts pass each other in long corridors, and long in a packed crowd.
std::vector<Route> sortBySwaps(const Team& team, Random& random, Budget& budget);

} // namespace boomoo
