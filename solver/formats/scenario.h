#pragma once

#include "formats/lines.h"

#include <boomoo/experimental/faults.h>

#include <span>

namespace boomoo::scenario {

/// `begins` tells whether decoded text begins as a Moving AI `.scen` does.
bool begins(Lines lines);

int countAgents(Lines lines);

/// `misplacement` tells why the next agent cannot start or end on this cell, if it cannot. `taken` has the
/// cells of those before it.
Fact misplacement(const Grid& grid, Cell cell, std::span<const Cell> taken);

std::vector<Ghost> ghostsAt(const Ends& ends);

} // namespace boomoo::scenario
