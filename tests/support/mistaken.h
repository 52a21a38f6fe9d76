#pragma once

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::test {

/// Returns the answer of a plain search with one rule wrong, or -1 if it finds no plan. It shares no code
/// with the judge.
int mistakenAnswer(const WrongRule& rule, const Maze& maze);

} // namespace boomoo::test
