#pragma once

#include "stage/stage.h"

namespace boomoo::app {

void showRules(const Workbench& bench);
void showShortcuts(const Workbench& bench);
void showAbout(QWidget& parent, const Puzzles& puzzles);

} // namespace boomoo::app
