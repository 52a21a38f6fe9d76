#pragma once

#include "cow/cow_graph.h"

#include <functional>
#include <span>

namespace boomoo {

/// Takes a target's index and a shortest walk to it. Returns whether the search should go on.
using WalkFound = std::function<bool(std::size_t target, Path walk)>;

/// Finds shortest walks to the boards in `targets`, nearest first, from the end of `walked`: the cow's walk
/// so far, which may be just her start. The walks begin where that one ends.
void searchWalks(const CowMaze& maze, const Path& walked, std::span<const Board> targets, Budget& budget,
                 const WalkFound& found);

/// The shortest of those walks, or an empty one.
Path searchNearestWalk(const CowMaze& maze, const Path& walked, std::span<const Board> targets,
                       Budget& budget);

} // namespace boomoo
