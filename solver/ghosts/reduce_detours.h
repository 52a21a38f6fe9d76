#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// Among plans as short as the given tidy one, this looks for one with less stepping aside: with fewer moves
/// in all, or as many and earlier arrivals. The work is bounded. The routes stay tidy, even if the budget
/// interrupts.
void reduceDetours(const Team& team, std::vector<Route>& routes, Budget& budget);

} // namespace boomoo
