#pragma once

#include "ghosts/crowd/crowd.h"

namespace boomoo {

/// This finds a cycle that begins with `first` and `second`, by a random depth-first search of at most
/// `mostNodes` nodes that keeps off `avoided`. The result is empty if there is no cycle among them.
std::vector<Node> randomCycle(const FloorGraph& graph, Node first, Node second, Node avoided,
                              std::size_t mostNodes, Random& random);

/// This tries to let some two ghosts trade places at a junction, and to leave all others where they were.
/// From the same taken nodes, a seed always gives the same moves. If the try fails, the ghosts may be
/// anywhere.
void trySwap(Crowd& crowd, const FloorGraph& graph, Node junction, int holes, std::uint64_t seed);

} // namespace boomoo
