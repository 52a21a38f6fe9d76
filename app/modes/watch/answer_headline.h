#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// A headline that keeps showing the selected maze's answer, or how its solve is going.
QWidget* makeAnswerHeadline(const Workbench& bench);

/// The same, and for an unfinished maze the way to Draw.
QWidget* makeWatchHeadline(const Workbench& bench);

} // namespace boomoo::app
