#pragma once

#include "stage/evidence.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::app {

/// Makes a view of the boards that the program adds or misses, each with a walk to it. If there is no rule,
/// it shows the right boards.
Evidence* makeCowEvidence(const std::shared_ptr<const CowMaze>& maze, const std::optional<WrongRule>& rule,
                          const Theme& theme);

} // namespace boomoo::app
