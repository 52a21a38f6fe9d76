#pragma once

#include "core/budget.h"
#include "core/random.h"

#include <boomoo/generate.h>

// The mazes that the generator tries, and the small changes by which it climbs from one to the next.
namespace boomoo {

/// A maze, and its plan once it has been scored, if one was found in time.
struct Draft {
    GhostMaze maze;
    std::optional<Plan> plan;
};

/// The steps that making way is proven to cost, then the steps in all.
using Score = std::pair<int, int>;

/// Corridors with ghosts that can get home. Nothing if they found no room.
std::optional<Draft> firstDraft(const Recipe& recipe, Random& random, Budget& budget);

/// The draft with a piece moved, a dead end more or fewer, or a siding walled up. It keeps the contest's
/// rules for walls and floor.
std::optional<Draft> nextDraft(const Draft& draft, Random& random);

/// Nothing if the maze is impossible, or if it `needsPlan` and none is found in time.
std::optional<Score> scoreOf(Draft& draft, bool needsPlan, Budget& budget);

} // namespace boomoo
