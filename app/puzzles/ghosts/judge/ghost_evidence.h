#pragma once

#include "stage/evidence.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::app {

/// The plan that the program must have counted, with its illegal moves; and the right plan, with the moves
/// that the program would refuse.
Evidence* makeGhostEvidence(const std::shared_ptr<const GhostMaze>& maze,
                            const std::optional<WrongRule>& rule);

} // namespace boomoo::app
