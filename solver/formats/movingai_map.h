#pragma once

#include "core/budget.h"
#include "formats/lines.h"

namespace boomoo::movingai_map {

/// Whether decoded text begins as a Moving AI `.map` does.
bool begins(Lines lines);

/// Reads to the end of the text.
Grid read(Lines lines, Budget& budget);

} // namespace boomoo::movingai_map
