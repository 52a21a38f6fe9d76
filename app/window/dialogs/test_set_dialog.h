#pragma once

#include "kit/file_dialogs.h"
#include "stage/stage.h"

namespace boomoo::app {

/// Shows which bugs a test set would catch, and writes it into a folder.
void askForTestSet(const Workbench& bench, const TakePath& onWritten);

} // namespace boomoo::app
