#pragma once

#include "core/budget.h"
#include "core/problem.h"

#include <boomoo/ghosts.h>

#include <span>

namespace boomoo {

/// What is missing or misplaced. A maze with none of these can be given to a search.
Problems unfinishedParts(const GhostMaze& maze);

/// Everything that is wrong with a maze: what stops a solve first, then each broken contest rule. `solution`
/// is the maze's own, and tells whether the ghosts block each other.
Problems problemsOf(const GhostMaze& maze, const GhostSolution& solution, Budget& budget);

/// "a, b and c".
std::string lettersOf(const GhostMaze& maze, std::span<const int> ghosts);

std::string walledOffMessage(const Ghost& ghost);

} // namespace boomoo
