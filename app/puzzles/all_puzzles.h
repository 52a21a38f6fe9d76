#pragma once

#include "stage/puzzle.h"

namespace boomoo::app {

/// Lists the puzzles in the order in which the window offers them. They live as long as the program.
const Puzzles& allPuzzles();

} // namespace boomoo::app
