#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// This raises the bound to the steps that the ghosts need to get past each other in corridors. It takes no
/// search of states. The team must not be stuck.
void countCorridors(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
