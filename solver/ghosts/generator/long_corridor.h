#pragma once

#include "ghosts/generator/candidates.h"

namespace boomoo {

/// This finds the maze of one long corridor whose answer comes nearest to the recipe's, and its plan.
std::optional<GhostCandidate> aimOnALongCorridor(const Recipe& recipe, Random& random, Budget& budget);

} // namespace boomoo
