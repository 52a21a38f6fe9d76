#pragma once

#include "core/recipe.h"

#include <boomoo/ghosts.h>

namespace boomoo {

inline constexpr Recipe usualGhostRecipe{16, 16, 3};

/// A solvable maze that keeps every contest rule that the recipe allows, and in which the ghosts have to make
/// way for each other wherever such a one is found.
Generated<GhostMaze> generateGhosts(const Recipe& recipe, const Control& control = {});

} // namespace boomoo
