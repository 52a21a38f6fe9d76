#include "cli/commands.h"
#include "cli/input.h"
#include "system/scenario_files.h"

namespace boomoo::cli {
namespace {

bool holdsOtherBytes(const std::filesystem::path& path, const std::string& bytes) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored) && system::readFile(path).bytes != bytes;
}

Exit convert(std::vector<Entry> entries, const ConvertOptions& options) {
    if (!pickMaze(entries, options.maze) || !isOneGhostMaze(entries, "convert") || !areFinished(entries)) {
        return Exit::BadInput;
    }
    const Entry& entry = entries.front();
    const auto files = system::scenarioFiles(std::get<GhostMaze>(entry.maze), options.out);
    for (const auto& [path, bytes] : files) {
        if (const auto error = system::checkOutput(path, entry.inputs)) {
            return reject(system::errorLine(*error));
        }
        // The user named only one of the two, and would not expect the other to be replaced.
        if (path != options.out && holdsOtherBytes(path, bytes)) {
            return reject(system::placeIn(path) +
                          "another file is already there; remove it, or choose another name");
        }
    }
    for (const auto& [path, bytes] : files) {
        if (const auto error = system::writeFile(path, bytes, entry.inputs)) {
            return reject(system::errorLine(*error));
        }
    }
    return Exit::Done;
}

} // namespace

Exit runConvert(const ConvertOptions& options) {
    if (const auto suffix = std::filesystem::path(options.out).extension();
        suffix != ".scen" && suffix != ".map") {
        return reject(system::placeIn(options.out) + "the name must end in .scen or .map");
    }
    return forEachFile({options.file}, options.scenario,
                       [&options](std::vector<Entry> entries, std::string_view) {
                           return convert(std::move(entries), options);
                       });
}

} // namespace boomoo::cli
