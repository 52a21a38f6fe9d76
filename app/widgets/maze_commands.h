#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Gives the window the actions that work on whole mazes: copy, add, reorder, resize, turn, clear and
/// generate.
void addMazeCommands(const Workbench& bench);

} // namespace boomoo::app
