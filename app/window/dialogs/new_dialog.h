#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks for one of the puzzles and a size, and hands over an empty room or a block of wall.
void askForNewMaze(const Workbench& bench, const Puzzles& puzzles, const Puzzle& first,
                   const std::function<void(const Maze&)>& take);

} // namespace boomoo::app
