#pragma once

#include "ghosts/team.h"

namespace boomoo {

struct Stuck {
    /// They have no plan even by themselves, and would have one with any of them left out.
    std::vector<int> ghosts;
    /// The room to pass that is too small for them. Empty if they have none at all.
    std::vector<Node> tightPlace;
};

/// No ghosts if the team has a plan. Every goal must be reachable. The time is linear in the floor.
Stuck findStuck(const Team& team, Budget& budget);

} // namespace boomoo
