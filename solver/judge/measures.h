#pragma once

#include <boomoo/experimental/test_set.h>

#include <set>

namespace boomoo {

inline constexpr int mostGhostMazesInATest = 10;

int floorCount(const Maze& maze);
int longerSide(const Maze& maze);
bool isOblong(const Maze& maze);
/// A maze of another puzzle has no ghosts.
int ghostCount(const Maze& maze);

/// `stateCount` returns an upper bound on the states that a plain search visits.
double stateCount(const Test& test);

/// `brokenRules` returns the contest rules that the mazes break, each taken by itself, and whatever leaves
/// one unfinished.
std::set<Fact::Id> brokenRules(std::span<const Maze> mazes);

/// `legalTest` returns a test that breaks no rules but those allowed.
std::optional<Test> legalTest(std::vector<Maze> mazes, const Control& control,
                              const std::set<Fact::Id>& allowed = {});

/// Shrinking lowers these numbers, in order of weight: the mazes; the two of `PuzzleEntry::size`; the sides;
/// the answers; and the height, since a wide maze suits a screen.
using TestSize = std::array<int, 6>;
TestSize sizeOf(const Test& test);

} // namespace boomoo
