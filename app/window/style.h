#pragma once

#include "render/theme.h"

namespace boomoo::app {

/// Whether the user has chosen the dark theme, or has left the choice to a system that is dark.
bool prefersDark();

/// Dresses the whole application: style, font, palette and style sheet. The text is so many percent of the
/// system's size.
void applyTheme(const Theme& theme, int textPercent);

} // namespace boomoo::app
