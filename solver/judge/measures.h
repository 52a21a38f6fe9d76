#pragma once

#include <boomoo/experimental/test_set.h>

#include <set>

namespace boomoo {

inline constexpr int mostGhostMazesInATest = 10;

int floorCount(const Maze& maze);
int longerSide(const Maze& maze);
bool isOblong(const Maze& maze);
/// 0 for the cow.
int ghostCount(const Maze& maze);

/// An upper bound on the states that a plain search visits.
double stateCount(const Test& test);

/// The contest rules that the mazes break, each taken by itself, and whatever leaves one unfinished.
std::set<Fact::Id> brokenRules(std::span<const Maze> mazes);

/// A test that breaks no rules but those allowed.
std::optional<Test> legalTest(std::vector<Maze> mazes, const Control& control,
                              const std::set<Fact::Id>& allowed = {});

/// What shrinking lowers, in order of weight: mazes; floor cells and ghosts, or papers and floor cells; the
/// sides; the answers; the height, since a wide maze suits a screen.
using TestSize = std::array<int, 6>;
TestSize sizeOf(const Test& test);

} // namespace boomoo
