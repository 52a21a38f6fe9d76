#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks for a recipe, and generates a maze in the background. It takes the selected maze's place if that is
/// still bare, and else is added after it.
void askToGenerate(const Workbench& bench);

} // namespace boomoo::app
