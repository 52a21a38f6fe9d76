#pragma once

#include "core/budget.h"
#include "core/random.h"

#include <boomoo/generate.h>

// These functions make the mazes that the generator tries, and the small changes that lead from one to the
// next.
namespace boomoo {

/// A candidate is a maze. Once it is scored, it also has its plan, if one was found in time.
struct GhostCandidate {
    GhostMaze maze;
    std::optional<Plan> plan;
};

/// A score is the steps that making way is proven to cost, then the steps in all.
using Score = std::pair<int, int>;

/// This makes corridors with ghosts that can get home. The result is empty if there is no room for them.
std::optional<GhostCandidate> firstCandidate(const Recipe& recipe, Random& random, Budget& budget);

/// This moves a piece, adds or removes a dead end, or walls up a siding. It keeps the contest's rules for
/// walls and floor.
std::optional<GhostCandidate> nextCandidate(const GhostCandidate& candidate, Random& random);

/// There is no score if the maze is impossible, or if it `needsPlan` and none is found in time.
std::optional<Score> scoreOf(GhostCandidate& candidate, bool needsPlan, Budget& budget);

} // namespace boomoo
