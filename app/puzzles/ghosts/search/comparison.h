#pragma once

#include "stage/stage.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

QString nameOf(Algorithm algorithm);

/// Runs the three plain searches and the tuned solver, one after another, and fills in a chart and a table.
void showComparison(const Workbench& bench, std::shared_ptr<const GhostMaze> maze);

} // namespace boomoo::app
