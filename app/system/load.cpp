#include "system/load.h"

#include <boomoo/experimental/mapf.h>

namespace boomoo::system {
namespace {

LoadedMazes loadedFrom(const std::filesystem::path& path, ReadResult content) {
    if (content.error) {
        return {.error = FileError{path, *content.error}};
    }
    return {.content = std::move(content), .inputs = {path}};
}

std::optional<std::filesystem::path> findMap(const std::filesystem::path& folder, const std::string& name) {
    const std::filesystem::path beside = folder / fromUtf8(name.substr(name.find_last_of("/\\") + 1));
    for (const std::filesystem::path& path : {folder / fromUtf8(name), fromUtf8(name), beside}) {
        if (std::error_code error; std::filesystem::is_regular_file(path, error)) {
            return path == "-" ? "./-" : path; // A bare "-" would mean standard input.
        }
    }
    return std::nullopt;
}

LoadedMazes parseScenario(const std::filesystem::path& path, const FileBytes& file,
                          const ScenarioChoice& choice, const Control& control) {
    std::optional<std::filesystem::path> mapPath;
    std::optional<FileError> mapError;
    const auto fetchMap = [&](const std::string& name) -> std::optional<Grid> {
        mapPath = choice.map.empty() ? findMap(path.parent_path(), name) : choice.map;
        if (!mapPath) {
            return std::nullopt;
        }
        const FileBytes bytes = readFile(*mapPath);
        MapText map = readMap(bytes.bytes, control);
        if (map.error) {
            mapError = bytes.error.value_or(FileError{*mapPath, *map.error});
            return std::nullopt;
        }
        return std::move(map.grid);
    };
    const ScenarioText text = readScenario(file.bytes, choice.agents, fetchMap, control);
    LoadedMazes loaded = loadedFrom(path, static_cast<const ReadResult&>(text));
    loaded.fleet = text.fleet;
    loaded.format = Format::Scenario;
    if (mapError) {
        loaded.error = mapError;
    } else if (mapPath) {
        loaded.inputs.push_back(*mapPath);
    }
    return loaded;
}

} // namespace

LoadedMazes parseMazes(const std::filesystem::path& path, const FileBytes& file, const Control& control) {
    if (file.error) {
        return {.error = file.error};
    }
    LoadedMazes loaded = loadedFrom(path, readMazes(file.bytes, control));
    // A map counts as skipped text, which spares nearly all other files a second reading.
    if (loaded.content.skippedText) {
        const std::optional<Diagnostic> error = readMap(file.bytes, control).error;
        if (error && error->fact.id == Fact::Id::Stopped) {
            return {.error = FileError{path, *error}};
        }
        loaded.format = error ? Format::Mazes : Format::Map;
    }
    return loaded;
}

LoadedMazes parseAny(const std::filesystem::path& path, const FileBytes& file, const ScenarioChoice& choice,
                     const Control& control) {
    LoadedMazes loaded = parseMazes(path, file, control);
    if (refusalIn(loaded.error).id == Fact::Id::IsScenario) {
        return parseScenario(path, file, choice, control);
    }
    return loaded;
}

Fact refusalIn(const std::optional<FileError>& error) {
    const Diagnostic* refusal = error ? std::get_if<Diagnostic>(&error->cause) : nullptr;
    return refusal != nullptr ? refusal->fact : Fact();
}

} // namespace boomoo::system
