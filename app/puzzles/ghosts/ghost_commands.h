#pragma once

#include "stage/puzzle.h"

namespace boomoo::app {

/// What a ghost maze can be exported as, besides pictures: a plan file, and a Moving AI scenario with its
/// map.
std::vector<ExportFormat> ghostFormats();

} // namespace boomoo::app
