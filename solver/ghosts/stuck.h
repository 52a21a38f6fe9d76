#pragma once

#include "ghosts/team.h"

namespace boomoo {

struct Stuck {
    /// These ghosts have no plan even by themselves, and would have one with any of them left out.
    std::vector<int> ghosts;
    /// This room to pass is too small for them. It is empty if they have no such room at all.
    std::vector<Node> tightPlace;
};

/// The result has no ghosts if the team has a plan. Every goal must be reachable. The time is linear in the
/// floor.
Stuck findStuck(const Team& team, Budget& budget);

} // namespace boomoo
