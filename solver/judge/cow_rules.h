#pragma once

#include "core/budget.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo {

/// The ways to spell MOO are numbered as the bits of `WrongRule::lostLines`.
inline constexpr int spellings = 16;
inline constexpr unsigned allSpellings = 0xffff;
/// `bothWays` returns both ways along one of the eight lines.
constexpr unsigned bothWays(int line) {
    return 0x101U << line;
}

/// `papersOf` returns the M and the two Os of one way.
std::array<Paper, 3> papersOf(int spelling);

bool fitsCowSearch(const CowMaze& maze);

/// `countUnder` returns what a breadth-first search over cells and boards counts under the rule.
int countUnder(const WrongRule& rule, const CowMaze& maze, Budget& budget);

} // namespace boomoo
