#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Makes a headline that keeps showing the selected maze's answer, or how its solve is going.
QWidget* makeAnswerHeadline(const Workbench& bench);

/// Makes an answer headline that also offers to open an unfinished maze in Draw.
QWidget* makeWatchHeadline(const Workbench& bench);

} // namespace boomoo::app
