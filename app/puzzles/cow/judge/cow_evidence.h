#pragma once

#include "stage/evidence.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::app {

/// The boards that the program adds or misses, each with a walk to it. With no rule, the right boards.
Evidence* makeCowEvidence(const std::shared_ptr<const CowMaze>& maze, const std::optional<WrongRule>& rule,
                          const Theme& theme);

} // namespace boomoo::app
