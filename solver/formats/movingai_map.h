#pragma once

#include "formats/lines.h"

namespace boomoo::movingai_map {

/// `begins` tells whether decoded text begins as a Moving AI `.map` does.
bool begins(Lines lines);

/// `read` reads to the end of the text.
Grid read(Lines lines);

} // namespace boomoo::movingai_map
