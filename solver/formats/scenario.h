#pragma once

#include "formats/disk.h"
#include "formats/lines.h"

// Moving AI scenarios. Unlike other files of mazes, one needs a second file, its map, and a choice of how
// many of its agents to take.
namespace boomoo::scenario {

/// Whether decoded text begins as a `.scen` does.
bool begins(Lines lines);

/// The number of agents in a file, or nothing if it is no scenario.
std::optional<int> countAgents(std::string_view bytes);

/// Fetches a map by the name that a scenario gives it. Returns its bytes, or an error that names the file.
using FindMap = std::function<FileBytes(const std::string& name)>;

/// Looks for maps as they are named, from `folder` and then from the working one, and then by base name in
/// `folder`.
FindMap mapsNear(std::filesystem::path folder);

/// One maze of the first `ghosts` agents, or of all if that is 0.
ReadResult read(std::string_view bytes, int ghosts, const FindMap& findMap);

/// Every ghost must have its start and its goal.
std::string write(const GhostMaze& maze, std::string_view mapName);

} // namespace boomoo::scenario
