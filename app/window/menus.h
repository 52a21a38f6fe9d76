#pragma once

#include "window/file_commands.h"
#include "window/workspace.h"

class QMenuBar;

namespace boomoo::app {

/// Lays the window's actions out in its menus. All of them must have been made.
void fillMenus(QMenuBar& bar, const Workbench& bench, const Puzzles& puzzles, FileCommands& files,
               Workspace& workspace);

/// The row of buttons under the menus, with the mode switch in its middle.
QWidget* makeTopBar(const Workbench& bench);

} // namespace boomoo::app
