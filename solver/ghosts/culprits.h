#pragma once

#include "ghosts/team.h"

namespace boomoo {

struct Culprits {
    std::vector<int> ghosts;
    bool isMinimal = false; ///< It is proven that none of them can be left out.
};

/// Narrows down ghosts that by themselves need `steps` steps to as
/// few as a bounded amount of work allows. `culprits` stays true to that if the budget interrupts.
void narrowDown(const Team& team, int steps, Culprits& culprits, Budget& budget);

} // namespace boomoo
