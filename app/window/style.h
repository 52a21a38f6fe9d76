#pragma once

#include "render/theme.h"

namespace boomoo::app {

/// Returns the theme that the user has chosen, or else the system's.
Look preferredLook();

/// Sets the whole application's style, font, palette and style sheet. The text is this many percent of the
/// system's size.
void applyTheme(const Theme& theme, int textPercent);

} // namespace boomoo::app
