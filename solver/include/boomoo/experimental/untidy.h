// Experimental: this header may change in any release.
#pragma once

#include <boomoo/ghosts.h>

namespace boomoo {

/// This is like `solve`, for a caller that wants only the answer. It saves the time of tidying the plan.
GhostSolution solveUntidily(const GhostMaze& maze, const Control& control = {});

} // namespace boomoo
