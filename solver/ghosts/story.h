#pragma once

#include "ghosts/team.h"

#include <boomoo/experimental/explain.h>

namespace boomoo {

/// This reads the episodes off a legal plan.
std::vector<Episode> storyOf(const Team& team, const Plan& plan, Budget& budget);

} // namespace boomoo
