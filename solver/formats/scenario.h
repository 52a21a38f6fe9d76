#pragma once

#include "formats/lines.h"

namespace boomoo::scenario {

/// Whether decoded text begins as a Moving AI `.scen` does.
bool begins(Lines lines);

int countAgents(Lines lines);

} // namespace boomoo::scenario
