#pragma once

#include "ghosts/team.h"

namespace boomoo {

struct Culprits {
    std::vector<int> ghosts;
    bool isMinimal = false; ///< It is proven that none of them can be left out.
};

/// This reduces a group that by itself needs `steps` steps to as few ghosts as bounded work allows.
/// `culprits` is such a group even if the budget interrupts.
void narrowDown(const Team& team, int steps, Culprits& culprits, Budget& budget);

} // namespace boomoo
