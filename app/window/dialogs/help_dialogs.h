#pragma once

#include "stage/stage.h"

namespace boomoo::app {

void showShortcuts(const Workbench& bench);
void showAbout(QWidget& parent, const Puzzles& puzzles);

} // namespace boomoo::app
