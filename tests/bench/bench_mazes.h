#pragma once

#include "support/mazes.h"

namespace boomoo::test {

/// Returns ten seeded mazes of corridors.
std::vector<GhostMaze> corridorMazes(int side, int ghosts);

/// Returns seeded classic labyrinths, as a depth-first search carves them on every second cell. The side must
/// be odd.
std::vector<GhostMaze> labyrinths(int side, int ghosts, int count);

/// Returns ten seeded placings of ghosts in one corridor that winds inwards to a small room. The side must be
/// odd.
std::vector<GhostMaze> spirals(int side, int ghosts);

/// Returns ten seeded placings in an open square, which the ghosts may fill.
std::vector<GhostMaze> rooms(int side, int ghosts);

/// Returns forty seeded floors of 9 to 13 cells with 6 to 9 ghosts, all of which have a plan.
std::vector<GhostMaze> packedFloors();

/// Returns ten seeded placings of ghosts in one corridor that winds to and fro, with one siding.
std::vector<GhostMaze> snakes(int side, int ghosts);

/// Returns a legal plan of agents that wander over a map of 64×64 with scattered walls.
Fleet wanderingFleet(int agents, int steps);

/// Returns a contest maze on which the plain searches take long; see docs/performance.md.
GhostMaze slowestContestMaze();

/// Returns the largest maze that a file may hold, with three ghosts far from their goals.
GhostMaze largestMaze();

/// Returns an open floor within a wall border, with papers on some of it.
CowMaze meadow(int side, int paperPercent);

/// Returns a meadow in which one paper lies behind nine others, so that no flood fill can end early.
CowMaze gatedMeadow(int side);

} // namespace boomoo::test
