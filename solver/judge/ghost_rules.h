#pragma once

#include "core/budget.h"

#include <boomoo/experimental/wrong_rules.h>

// These are plain searches of a ghost maze that fits a `JointSpace`, each with a mistake that contestants
// make.
namespace boomoo {

/// `searchUnder` is a breadth-first search under the rule.
std::optional<Plan> searchUnder(Mistake mistake, const GhostMaze& maze, Budget& budget);

// These two keep the rules, and are right on most mazes. Whether one is wrong on a maze also depends on the
// order in which it tries the moves. Both return the steps that they find.

/// This is a two-way search whose sides take turns by states, not by layers, and that stops at the first
/// meeting.
int twoWayByStates(const GhostMaze& maze, int order, Budget& budget);

/// This is an A* search that never improves on the first way to a state.
int aStarClosingEarly(const GhostMaze& maze, int order, Budget& budget);

} // namespace boomoo
