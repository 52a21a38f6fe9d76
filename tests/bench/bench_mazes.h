#pragma once

#include "support/mazes.h"

namespace boomoo::test {

/// Ten seeded mazes of corridors.
std::vector<GhostMaze> corridorMazes(int side, int ghosts);

/// Seeded classic labyrinths, as a depth-first search carves them on every second cell. The side must be odd.
std::vector<GhostMaze> labyrinths(int side, int ghosts, int count);

/// Ten seeded placings of ghosts in one corridor that winds inwards to a small room. The side must be odd.
std::vector<GhostMaze> spirals(int side, int ghosts);

/// Ten seeded placings in an open square, which the ghosts may fill.
std::vector<GhostMaze> rooms(int side, int ghosts);

/// A contest maze on which the plain searches take long; see docs/performance.md.
GhostMaze slowestContestMaze();

/// The largest maze that a file may hold, with three ghosts far from home.
GhostMaze largestMaze();

/// Floor within a wall border, with papers on some of it.
CowMaze meadow(int side, int paperPercent);

/// A meadow in which one paper lies behind nine others, so that no flood can end early.
CowMaze gatedMeadow(int side);

} // namespace boomoo::test
