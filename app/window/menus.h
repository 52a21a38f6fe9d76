#pragma once

#include "stage/puzzle_commands.h"
#include "window/files/opener.h"

class QMenu;
class QMenuBar;

namespace boomoo::app {

using AllPuzzleCommands = std::vector<std::unique_ptr<PuzzleCommands>>;

/// Lays the window's actions out in its menus. The exports go into the menu that is given for them.
void fillMenus(QMenuBar& bar, QMenu& exports, const Actions& actions, const Puzzles& puzzles,
               const AllPuzzleCommands& commands, Opener& opener, Workspace& workspace);

/// Makes the row of buttons under the menus, with the mode switch in its middle.
QWidget* makeTopBar(const Workbench& bench, QMenu* exports);

} // namespace boomoo::app
