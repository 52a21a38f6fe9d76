#include "cli/convert_command.h"

#include "cli/input.h"
#include "system/scenario_files.h"

namespace boomoo::cli {
namespace {

Exit convert(std::vector<Entry> entries, const ConvertOptions& options) {
    if (!pickMaze(entries, options.maze) || !isOneGhostMaze(entries, "convert") || !areFinished(entries)) {
        return Exit::BadInput;
    }
    const Entry& entry = entries.front();
    const auto files = system::scenarioFiles(std::get<GhostMaze>(entry.maze), options.out);
    std::optional<system::FileError> error;
    for (const auto& [path, bytes] : files) {
        error = error ? error : system::checkOutput(path, entry.inputs);
        // The user named only one of the two, and would not expect the other to be replaced.
        if (std::error_code ignored; !error && path != options.out &&
                                     std::filesystem::is_regular_file(path, ignored) &&
                                     system::readFile(path).bytes != bytes) {
            complain(system::placeIn(path) +
                     "another file is already there; remove it, or choose another name");
            return Exit::BadInput;
        }
    }
    for (const auto& [path, bytes] : files) {
        error = error ? error : system::writeFile(path, bytes, entry.inputs);
    }
    if (error) {
        complain(system::errorLine(*error));
    }
    return error ? Exit::BadInput : Exit::Done;
}

} // namespace

Exit runConvert(const ConvertOptions& options) {
    if (const auto suffix = std::filesystem::path(options.out).extension();
        suffix != ".scen" && suffix != ".map") {
        complain(system::placeIn(options.out) + "the name must end in .scen or .map");
        return Exit::BadInput;
    }
    return forEachFile({options.file}, options.scenario,
                       [&options](std::vector<Entry> entries, std::string_view) {
                           return convert(std::move(entries), options);
                       });
}

} // namespace boomoo::cli
