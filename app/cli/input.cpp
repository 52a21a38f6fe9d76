#include "cli/input.h"

#include "formats/disk.h"

namespace boomoo::cli {
namespace {

ReadResult read(const std::string& file) {
    const FileBytes content = file == "-" ? readStream(stdin) : readFile(file);
    return content.error ? ReadResult{.error = content.error} : readMazes(content.bytes);
}

} // namespace

std::string Entry::place() const {
    return placeIn(displayName(file), {line, 1, {}}) + "maze " + std::to_string(number) + ": ";
}

Exit forEachFile(std::vector<std::string> files, const std::function<Exit(std::vector<Entry>)>& handle) {
    if (files.empty()) {
        files.emplace_back("-");
    }
    Exit status = Exit::Done;
    for (const std::string& file : files) {
        ReadResult result = read(file);
        if (result.error) {
            complain(placeIn(displayName(file), *result.error) + result.error->message);
            status = Exit::BadInput;
            continue;
        }
        for (const Diagnostic& note : result.notes) {
            complain(placeIn(displayName(file), note) + "note: " + note.message);
        }
        std::vector<Entry> entries;
        entries.reserve(result.mazes.size());
        for (int index = 0; index < std::ssize(result.mazes); ++index) {
            entries.push_back({file, index + 1, result.firstLines[index], std::move(result.mazes[index])});
        }
        status = worse(status, handle(std::move(entries)));
    }
    return status;
}

std::string displayName(const std::string& file) {
    return file == "-" ? "<stdin>" : file;
}

} // namespace boomoo::cli
