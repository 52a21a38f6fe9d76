#pragma once

#include "core/random.h"

#include <boomoo/formats.h>

namespace boomoo::test {

/// These return the first maze of a text, which must be readable.
GhostMaze ghostMaze(std::string_view text);
CowMaze cowMaze(std::string_view text);

std::string written(const Maze& maze);

/// Returns the maze with just these of its ghosts.
GhostMaze withOnly(const GhostMaze& maze, std::span<const int> ghosts);

/// Returns a maze with scattered walls and no border, so that the floor may be in pieces and the maze
/// impossible.
GhostMaze randomGhostMaze(Random& random, int width, int height, int ghosts, int wallPercent);
CowMaze randomCowMaze(Random& random, int side, int wallPercent, int paperPercent);

/// Returns corridors that branch like a tree, as the contest's do, with ghosts anywhere in them.
GhostMaze randomCorridorMaze(Random& random, int width, int height, int ghosts);

/// Three ghosts reverse their order in one winding corridor, whose only siding is near its far end.
GhostMaze windingMaze(int side);

/// Two ghosts trade places by a side pocket, in 7 steps.
inline constexpr std::string_view pocketText = "9 4 2\n"
                                               "#########\n"
                                               "#aB   Ab#\n"
                                               "#### ####\n"
                                               "#########\n"
                                               "0 0 0\n";

/// The cow wins on MOO...... in 3 steps, and on two boards more by the long way round.
inline constexpr std::string_view ringText = "5\n"
                                             "###############\n"
                                             "###BBBM11O12###\n"
                                             "###...###O13###\n"
                                             "###O22...M33###\n"
                                             "###############\n";

/// Returns a maze that no search finishes during a test: 20 ghosts reverse their order through a few pockets.
GhostMaze endlessMaze();

/// Returns a crowded maze for which a plan is found at once, but is not proved shortest during a test.
GhostMaze jammedMaze();

/// Returns a maze in which the cow can step on any of the 18 papers at any time. It has all 6,996 wins.
CowMaze everyWinMaze();

struct Fleet {
    Grid grid;
    std::string scenario; ///< The scenario names its map `open.map`.
    Plan plan;
};

/// Returns agents that each have a row of an open map, and walk along it in a shortest plan.
Fleet marchingFleet(int agents, int steps);

} // namespace boomoo::test
