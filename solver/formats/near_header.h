#pragma once

#include "formats/lines.h"

namespace boomoo {

/// `beginsWithNearHeader` tells whether the next line, which is no header, was meant as the header of the
/// rows below it. Such a line has a label, a comment or commas, as in `Case 1: 9 4 2` and `N = 5`. Its
/// numbers tell it from a figure's caption: they stand as a header's do, or they give the size of the rows.
bool beginsWithNearHeader(Lines lines);

} // namespace boomoo
