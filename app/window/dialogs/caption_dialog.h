#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks for the selected maze's title and notes, and sets them as one step of the history.
void askForCaption(const Workbench& bench);

} // namespace boomoo::app
