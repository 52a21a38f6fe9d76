#pragma once

#include "core/random.h"

#include <boomoo/cow.h>

namespace boomoo {

/// O is the likelier letter, since a win takes two of them.
inline Paper anyPaper(Random& random) {
    return {random.percent(40) ? Letter::M : Letter::O, random.below(Board::squares)};
}

} // namespace boomoo
