#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks for the generator's options, and generates a maze in the background. It replaces the selected maze if
/// that is still bare, and otherwise is added after it. `say` is called if the maze only comes near the
/// answer asked for.
void askToGenerate(const Workbench& bench, const std::function<void(const QString&)>& say);

} // namespace boomoo::app
