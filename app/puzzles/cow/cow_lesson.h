#pragma once

#include "stage/puzzle.h"

namespace boomoo::app {

Lesson cowLesson();

} // namespace boomoo::app
