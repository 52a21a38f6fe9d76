#include "cli/input.h"

#include "core/phrases.h"
#include "cow/problems.h"
#include "formats/load.h"
#include "ghosts/problems.h"

namespace boomoo::cli {
namespace {

ReadResult read(const std::string& file, int ghosts) {
    const FileBytes content = readInput(file);
    return content.error ? ReadResult{.error = content.error}
                         : loadMazes(content.bytes, std::filesystem::path(file).parent_path(), ghosts);
}

} // namespace

std::string Entry::place() const {
    return placeIn(displayName(file), {line, 1, {}}) + "maze " + std::to_string(number) + ": ";
}

Exit forEachFile(std::vector<std::string> files, int ghosts,
                 const std::function<Exit(std::vector<Entry>)>& handle) {
    if (files.empty()) {
        files.emplace_back("-");
    }
    Exit status = Exit::Done;
    for (const std::string& file : files) {
        ReadResult result = read(file, ghosts);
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

FileBytes readInput(const std::string& file) {
    return file == "-" ? readStream(stdin) : readFile(file);
}

bool pickMaze(std::vector<Entry>& entries, int number) {
    if (number > std::ssize(entries)) {
        complain(displayName(entries.front().file) + ": there is no maze " + std::to_string(number) +
                 "; the file has " + counted(std::ssize(entries), "maze"));
        return false;
    }
    std::erase_if(entries, [number](const Entry& entry) { return number != 0 && entry.number != number; });
    return true;
}

bool isOneGhostMaze(const std::vector<Entry>& entries, const std::string& neededBy) {
    const std::string name = displayName(entries.front().file);
    if (!std::holds_alternative<GhostMaze>(entries.front().maze)) {
        complain(name + ": " + neededBy + " is for ghost mazes, and this is the cow's");
        return false;
    }
    if (entries.size() > 1) {
        complain(name + ": " + neededBy + " needs one maze, and the file has " +
                 grouped(std::ssize(entries)) + "; choose with --maze K");
    }
    return entries.size() == 1;
}

bool areFinished(const std::vector<Entry>& entries) {
    bool finished = true;
    for (const Entry& entry : entries) {
        for (const Problem& problem :
             std::visit([](const auto& maze) { return unfinishedParts(maze); }, entry.maze)) {
            complain(entry.place() + problem.message);
            finished = false;
        }
    }
    return finished;
}

std::string displayName(const std::string& file) {
    return file == "-" ? "<stdin>" : file;
}

} // namespace boomoo::cli
