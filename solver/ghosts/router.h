#pragma once

#include "ghosts/traffic.h"

#include <optional>

namespace boomoo {

/// The route with the fewest moves that brings one ghost through the traffic and home for good by `deadline`;
/// among those, one that arrives first. It ends with its last move. Nothing if there is none.
std::optional<Route> findRoute(const FloorGraph& graph, const Errand& errand, const Traffic& traffic,
                               int deadline, Budget& budget);

/// A shortest route for a ghost that is alone. Its goal must be reachable.
Route selfishRoute(const FloorGraph& graph, const Errand& errand);

} // namespace boomoo
