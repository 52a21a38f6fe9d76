#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// Either routes with the fewest steps, or ghosts that have no plan even by themselves.
struct Outcome {
    std::vector<Route> routes;
    std::vector<int> stuck;
};

/// Solves a team whose goals can all be reached, searching jointly only among ghosts that get in each other's
/// way.
Outcome searchShortest(const Team& team, Budget& budget);

} // namespace boomoo
