#pragma once

#include "cow/cow_graph.h"
#include "cow/walk_targets.h"

namespace boomoo {

/// This does the same as `searchWalks`, by a method that suits few papers on much floor.
void searchWalksByHops(const CowGraph& graph, std::span<const Board> targets, Budget& budget,
                       const WalkFound& found);

} // namespace boomoo
