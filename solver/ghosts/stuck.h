#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// A few ghosts that cannot get past each other. It finds some whenever any two or three cannot. Every goal
/// must be reachable.
std::vector<int> findStuck(const Team& team, Budget& budget);

} // namespace boomoo
