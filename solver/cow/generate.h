#pragma once

#include "core/recipe.h"

#include <boomoo/cow.h>

namespace boomoo {

inline constexpr Recipe usualCowRecipe{11, 11};

/// A maze with a wall border in which the cow can win. Its side is the recipe's width.
Generated<CowMaze> generateCow(const Recipe& recipe, const Control& control = {});

} // namespace boomoo
