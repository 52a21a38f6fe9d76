#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Gives the window the actions that work on whole mazes: copy, add, reorder, resize, turn, clear and
/// generate.
/// Those that edit are in the action group "edits".
void addMazeCommands(const Workbench& bench);

} // namespace boomoo::app
