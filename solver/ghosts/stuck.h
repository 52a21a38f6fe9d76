#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// Two or three ghosts that cannot get past each other, if there are such. Every goal must be reachable.
std::vector<int> findStuck(const Team& team, Budget& budget);

} // namespace boomoo
