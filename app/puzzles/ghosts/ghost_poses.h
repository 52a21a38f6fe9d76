#pragma once

#include "puzzles/ghosts/ghost_art.h"
#include "render/trail.h"

namespace boomoo::app {

/// Returns where each ghost is drawn at a moment. Ghosts that a faulty plan runs into each other are moved
/// apart, so that both can be seen. The faults must be in order of step.
std::vector<QPointF> ghostCentres(std::span<const Trail> trails, std::span<const PlanFault> faults,
                                  double time);

/// Returns how a ghost looks at a moment. At a whole step it shows what it did in the step that has just
/// ended.
GhostPose poseOf(const Trail& trail, Cell goal, double time, std::span<const QPointF> centres, int ghost);

} // namespace boomoo::app
