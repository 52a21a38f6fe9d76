#pragma once

#include "system/disk.h"

namespace boomoo::system {

enum class Format { Mazes, Map, Scenario };

/// Either `error`, or the mazes of a file.
struct LoadedMazes {
    ReadResult content; ///< Its own error is never set.
    std::optional<FileError> error;
    Paths inputs; ///< The file, and then a scenario's map.
    Format format = Format::Mazes;
};

/// What the user says of a scenario. Other files take no notice of it.
struct ScenarioChoice {
    int agents = 0; ///< How many to take from its start, or 0 for all.
    /// If empty, the map is looked for as named, from the scenario's folder and then from the working one,
    /// and last by its base name beside the scenario.
    std::filesystem::path map;
};

/// Reads what has been read from a file as `readMazes` does.
LoadedMazes parseMazes(const std::filesystem::path& path, const FileBytes& file, const Control& control = {});

/// The same, but it takes a scenario too.
LoadedMazes parseAny(const std::filesystem::path& path, const FileBytes& file, const ScenarioChoice& choice,
                     const Control& control = {});

/// Reads it first.
inline LoadedMazes loadMazes(const std::filesystem::path& path, const ScenarioChoice& choice = {}) {
    return parseAny(path, readFile(path), choice);
}

/// What a reader said of the file's text. No fact if there was no error, or one of the disk.
Fact refusalIn(const std::optional<FileError>& error);

} // namespace boomoo::system
