#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks for a format, a width and a file, and writes a picture of the stage's track: of the current step, or
/// as an animation.
void askToExportPicture(const Workbench& bench, const Stage& stage, Exhibit exhibit,
                        const std::function<void(const QString& path)>& onWritten);

} // namespace boomoo::app
