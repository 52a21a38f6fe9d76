#pragma once

#include "model/lesson.h"
#include "stage/workbench.h"

namespace boomoo::app {

/// Shows a whole program in C++ or Python, with the parts that the page explains highlighted.
void showListing(const Workbench& bench, const LessonPage& page);

} // namespace boomoo::app
