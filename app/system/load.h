#pragma once

#include "formats/disk.h"

namespace boomoo {

/// Reads any file of mazes: as `readMazes` does, or else a scenario, whose map is looked for near `folder`.
/// `ghosts` is the number of a scenario's agents to take, or 0 for all; other files do not care.
ReadResult loadMazes(std::string_view bytes, const std::filesystem::path& folder, int ghosts);

} // namespace boomoo
