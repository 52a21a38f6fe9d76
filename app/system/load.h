#pragma once

#include "system/disk.h"

#include <boomoo/experimental/faults.h>

namespace boomoo::system {

enum class Format { Mazes, Map, Scenario };

/// `LoadedMazes` holds either `error`, or the mazes of a file.
struct LoadedMazes {
    ReadResult content; ///< Its own error is never set.
    std::optional<FileError> error;
    Paths inputs; ///< The file comes first, and then a scenario's map.
    Format format = Format::Mazes;
    Ends fleet; ///< More agents of a scenario than a maze holds are here, and not in the maze.
};

/// A `ScenarioChoice` holds what the user says of a scenario. Other files take no notice of it.
struct ScenarioChoice {
    int agents = 0; ///< This many are taken from the scenario's start, and 0 takes all.
    /// If empty, the map is looked for as named, from the scenario's folder and then from the working one,
    /// and last by its base name beside the scenario.
    std::filesystem::path map;
};

/// `parseMazes` reads a file's bytes as `readMazes` does.
LoadedMazes parseMazes(const std::filesystem::path& path, const FileBytes& file, const Control& control = {});

/// `parseAny` does the same, but takes a scenario too.
LoadedMazes parseAny(const std::filesystem::path& path, const FileBytes& file, const ScenarioChoice& choice,
                     const Control& control = {});

/// `loadMazes` reads the file from the disk first.
inline LoadedMazes loadMazes(const std::filesystem::path& path, const ScenarioChoice& choice = {}) {
    return parseAny(path, readFile(path), choice);
}

/// `refusalIn` returns what a reader said of the file's text. There is no fact for an error of the disk.
Fact refusalIn(const std::optional<FileError>& error);

} // namespace boomoo::system
