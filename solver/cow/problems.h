#pragma once

#include "core/problem.h"

#include <boomoo/cow.h>

namespace boomoo {

/// What is missing or misplaced. A maze with none of these can be given to a search.
Problems unfinishedParts(const CowMaze& maze);

/// Everything that is wrong with a maze: what stops a solve first, then each broken contest rule.
Problems problemsOf(const CowMaze& maze);

} // namespace boomoo
