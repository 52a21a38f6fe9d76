#pragma once

#include "stage/puzzle_commands.h"
#include "window/files/opener.h"

class QMenuBar;

namespace boomoo::app {

using AllPuzzleCommands = std::vector<std::unique_ptr<PuzzleCommands>>;

/// Lays the window's actions out in its menus.
void fillMenus(QMenuBar& bar, const Actions& actions, const Puzzles& puzzles,
               const AllPuzzleCommands& commands, Opener& opener, Workspace& workspace);

/// Makes the row of buttons under the menus, with the mode switch in its middle.
QWidget* makeTopBar(const Actions& actions);

} // namespace boomoo::app
