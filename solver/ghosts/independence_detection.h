#pragma once

#include "ghosts/portfolio.h"

namespace boomoo {

/// Solves a team whose goals can all be reached, searching jointly only among ghosts that get in each other's
/// way. It builds on the budget's lower bound, which must hold for this team, and raises it.
Outcome searchWithIndependenceDetection(const Team& team, Budget& budget);

} // namespace boomoo
