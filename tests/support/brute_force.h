#pragma once

// The rules written out as plainly as can be, sharing no code with the solver.

#include <boomoo/cow.h>
#include <boomoo/ghosts.h>

namespace boomoo::test {

/// The fewest steps, or nothing if the maze is impossible.
std::optional<int> fewestSteps(const GhostMaze& maze);

/// The fewest moves with which one ghost could be home at the plan's end, while the others keep their paths.
int fewestMoves(const GhostMaze& maze, const Plan& plan, int ghost);

int movesOf(const Path& path);

/// Each winning board's text, and the steps of a shortest walk to it.
std::map<std::string, int> winningWalks(const CowMaze& maze);

} // namespace boomoo::test
