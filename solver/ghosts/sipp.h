#pragma once

#include "ghosts/safe_intervals.h"

#include <optional>

namespace boomoo {

/// This finds the route with the fewest moves that brings one ghost past the others and home for good by
/// `deadline`; among those, one that arrives first. The route ends with its last move. The result is empty if
/// there is none.
std::optional<Route> searchSipp(const FloorGraph& graph, const Agent& agent, const SafeIntervals& safe,
                                int deadline, Budget& budget);

/// This finds a shortest route for a ghost that is alone. Its goal must be reachable.
Route shortestRouteAlone(const FloorGraph& graph, const Agent& agent);

} // namespace boomoo
