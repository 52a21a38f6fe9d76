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
            return path == "-" ? "./-" : path; // Not standard input.
        }
    }
    return std::nullopt;
}

} // namespace

LoadedMazes parseMazes(const std::filesystem::path& path, const FileBytes& file) {
    if (file.error) {
        return {.error = file.error};
    }
    return loadedFrom(path, readMazes(file.bytes));
}

LoadedMazes parseScenario(const std::filesystem::path& path, const FileBytes& file, int agents) {
    if (file.error) {
        return {.error = file.error};
    }
    std::optional<std::filesystem::path> mapPath;
    std::optional<FileError> mapError;
    const auto fetchMap = [&](const std::string& name) -> std::optional<Grid> {
        mapPath = findMap(path.parent_path(), name);
        if (!mapPath) {
            return std::nullopt;
        }
        const FileBytes bytes = readFile(*mapPath);
        MapText map = readMap(bytes.bytes);
        if (map.error) {
            mapError = bytes.error.value_or(FileError{*mapPath, *map.error});
            return std::nullopt;
        }
        return std::move(map.grid);
    };
    LoadedMazes loaded = loadedFrom(path, readScenario(file.bytes, agents, fetchMap));
    if (mapError) {
        loaded.error = mapError;
    } else if (mapPath) {
        loaded.inputs.push_back(*mapPath);
    }
    return loaded;
}

std::optional<int> scenarioAgents(const std::optional<FileError>& error) {
    const Diagnostic* refusal = error ? std::get_if<Diagnostic>(&error->cause) : nullptr;
    if (refusal == nullptr || refusal->fact.id != Fact::Id::IsScenario) {
        return std::nullopt;
    }
    return static_cast<int>(refusal->fact.numbers.front());
}

LoadedMazes parseAny(const std::filesystem::path& path, const FileBytes& file, int agents) {
    LoadedMazes loaded = parseMazes(path, file);
    if (scenarioAgents(loaded.error)) {
        return parseScenario(path, file, agents);
    }
    return loaded;
}

} // namespace boomoo::system
