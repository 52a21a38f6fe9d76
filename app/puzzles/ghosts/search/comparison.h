#pragma once

#include "ghosts/plain/plain_search.h"
#include "stage/stage.h"

namespace boomoo::app {

QString nameOf(Algorithm algorithm);

/// Runs the three plain searches and the tuned solver, one after another, and fills in a chart and a table.
void showComparison(const Workbench& bench, std::shared_ptr<const GhostMaze> maze);

} // namespace boomoo::app
