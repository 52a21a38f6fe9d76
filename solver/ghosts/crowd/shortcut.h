#pragma once

#include "core/random.h"
#include "ghosts/team.h"

#include <optional>

namespace boomoo {

/// Picks two steps of legal routes at random, and looks for a quicker way from the one to the other. Returns
/// the whole routes with it, or nothing.
std::optional<std::vector<Route>> searchShortcut(const Team& team, const std::vector<Route>& routes,
                                                 Random& random, Budget& budget);

} // namespace boomoo
