#pragma once

#include "cow/walk_targets.h"

namespace boomoo {

/// This finds shortest walks from the cow's start to the boards in `targets`, nearest first.
void searchWalks(const CowMaze& maze, std::span<const Board> targets, Budget& budget, const WalkFound& found);

/// This finds the shortest walk to any of the targets, or an empty one. It begins at the end of `walked`, the
/// cow's walk so far, which may be just her start.
Path searchNearestWalk(const CowMaze& maze, const Path& walked, std::span<const Board> targets,
                       Budget& budget);

} // namespace boomoo
