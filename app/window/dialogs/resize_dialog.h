#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks for the selected maze's new size and which sides move, shows the result, and applies it.
void askToResize(const Workbench& bench);

} // namespace boomoo::app
