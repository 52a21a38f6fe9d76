#pragma once

#include "core/budget.h"
#include "core/random.h"

#include <boomoo/cow.h>

namespace boomoo {

/// This returns the maze whose count of winning boards comes nearest to `wanted` within a bounded effort, and
/// that count.
std::pair<CowMaze, int> aimAtCount(int side, int wanted, Random& random, Budget& budget);

} // namespace boomoo
