#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks for a recipe, and generates a maze in the background. It takes the selected maze's place if that is
/// still bare, and else is added after it. `say` is told if the maze only comes near the answer asked for.
void askToGenerate(const Workbench& bench, const std::function<void(const QString&)>& say);

} // namespace boomoo::app
