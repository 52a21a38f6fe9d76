#pragma once

#include "ghosts/generator/drafts.h"

namespace boomoo {

/// This finds the maze of one long corridor whose answer comes nearest to the recipe's, and its plan.
std::optional<Draft> aimOnASnake(const Recipe& recipe, Random& random, Budget& budget);

} // namespace boomoo
