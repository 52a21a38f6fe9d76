#pragma once

#include "core/budget.h"

#include <boomoo/ghosts.h>

namespace boomoo {

/// `solve`, for a caller that wants to know afterwards what was spent.
GhostSolution solveWithin(const GhostMaze& maze, Budget& budget,
                          const std::function<void(const Plan&)>& onPlan = {});

} // namespace boomoo
