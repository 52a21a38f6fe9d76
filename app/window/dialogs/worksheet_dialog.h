#pragma once

#include "stage/stage.h"

namespace boomoo::app {

/// Asks how the file's mazes are to be laid out on paper, and prints them or saves them as PDF.
void askForWorksheet(const Workbench& bench, const std::function<void(const QString& path)>& onWritten);

} // namespace boomoo::app
