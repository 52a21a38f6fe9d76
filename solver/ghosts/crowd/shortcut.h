#pragma once

#include "core/random.h"
#include "ghosts/team.h"

#include <optional>

namespace boomoo {

/// This picks two steps of legal routes at random, and looks for a quicker way from the one to the other. It
/// returns the whole routes with that way in them, or nothing.
std::optional<std::vector<Route>> searchShortcut(const Team& team, const std::vector<Route>& routes,
                                                 Random& random, Budget& budget);

} // namespace boomoo
