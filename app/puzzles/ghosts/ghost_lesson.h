#pragma once

#include "stage/puzzle.h"

namespace boomoo::app {

Lesson ghostLesson();

} // namespace boomoo::app
