#pragma once

#include "ghosts/portfolio.h"

namespace boomoo {

/// Solves a team whose goals can all be reached, searching jointly only among ghosts that get in each other's
/// way. It builds on the bound, and raises it.
Outcome searchWithIndependenceDetection(const Team& team, LowerBound& bound, Budget& budget);

} // namespace boomoo
