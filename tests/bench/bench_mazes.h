#pragma once

#include "support/mazes.h"

namespace boomoo::test {

/// Ten seeded mazes of corridors.
std::vector<GhostMaze> corridorMazes(int side, int ghosts);

/// The slowest contest maze known for this solver; see docs/performance.md.
GhostMaze slowestContestMaze();

/// The largest maze that a file may hold, with three ghosts far from home.
GhostMaze largestMaze();

/// Floor within a wall border, with papers on some of it.
CowMaze meadow(int side, int paperPercent);

/// A meadow in which one paper lies behind nine others, so that no flood can end early.
CowMaze gatedMeadow(int side);

} // namespace boomoo::test
