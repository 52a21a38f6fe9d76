#pragma once

#include "system/disk.h"

namespace boomoo::system {

/// Either `error`, or the mazes of a file.
struct LoadedMazes {
    ReadResult content; ///< Its own error is never set.
    std::optional<FileError> error;
    Paths inputs; ///< The file, and a scenario's map.
};

/// Reads what has been read from a file as `readMazes` does.
LoadedMazes parseMazes(const std::filesystem::path& path, const FileBytes& file);

/// Reads it as a scenario, and takes its first `agents`, or all for 0. The map is looked for as named, from
/// the scenario's folder and then from the working one, and last by its base name beside the scenario.
LoadedMazes parseScenario(const std::filesystem::path& path, const FileBytes& file, int agents);

/// The number of agents, if `parseMazes` has failed because the file is a scenario.
std::optional<int> scenarioAgents(const std::optional<FileError>& error);

/// Parses a file of either kind. Only a scenario cares about `agents`.
LoadedMazes parseAny(const std::filesystem::path& path, const FileBytes& file, int agents);

/// Reads it first.
inline LoadedMazes loadMazes(const std::filesystem::path& path, int agents) {
    return parseAny(path, readFile(path), agents);
}

} // namespace boomoo::system
