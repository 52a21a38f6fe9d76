#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// This removes needless moves from legal routes, without making the plan longer. Afterwards no ghost could
/// do with fewer moves, arrive sooner with as few, or make a move one step earlier, while the others keep
/// their routes. The routes stay legal if the budget interrupts.
void tidy(const Team& team, std::vector<Route>& routes, Budget& budget);

} // namespace boomoo
