#pragma once

#include "formats/lines.h"

namespace boomoo::plan_text {

/// `begins` tells whether the text begins as a plan of either form does.
bool begins(Lines lines);

} // namespace boomoo::plan_text
