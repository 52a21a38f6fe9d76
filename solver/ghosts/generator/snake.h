#pragma once

#include "ghosts/generator/drafts.h"

namespace boomoo {

/// The maze of one long corridor whose answer comes nearest to the recipe's, with its plan.
std::optional<Draft> aimOnASnake(const Recipe& recipe, Random& random, Budget& budget);

} // namespace boomoo
