#pragma once

#include <boomoo/ghosts.h>

#include <array>
#include <filesystem>

namespace boomoo::system {

/// The result holds the paths and bytes of a scenario and of its map beside it. The user may have named
/// either. Every ghost must have its start and its goal.
std::array<std::pair<std::filesystem::path, std::string>, 2>
scenarioFiles(const GhostMaze& maze, const std::filesystem::path& named);

} // namespace boomoo::system
