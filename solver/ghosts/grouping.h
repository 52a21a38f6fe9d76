#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// Either routes with the fewest steps, or ghosts that have no plan even by themselves.
struct GroupingResult {
    std::vector<Route> routes;
    std::vector<int> stuck;
};

/// Solves a team whose goals can all be reached, searching jointly only among ghosts that get in each other's
/// way.
GroupingResult solveInGroups(const Team& team, Budget& budget);

} // namespace boomoo
