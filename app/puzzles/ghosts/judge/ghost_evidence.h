#pragma once

#include "stage/evidence.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo::app {

/// Makes a view of two plans: the one that the program must have counted, with its illegal moves, and the
/// right one, with the moves that the program would refuse.
Evidence* makeGhostEvidence(const std::shared_ptr<const GhostMaze>& maze, const Claim& claim);

} // namespace boomoo::app
