#include "cli/input.h"

#include <boomoo/experimental/english.h>
#include <boomoo/problems.h>

namespace boomoo::cli {

std::string Entry::place() const {
    return system::placeIn(file, line, 1) + "maze " + std::to_string(number) + ": ";
}

Exit forEachFile(std::vector<std::string> files, const system::ScenarioChoice& scenario,
                 const std::function<Exit(std::vector<Entry>, std::string_view)>& handle) {
    if (files.empty()) {
        files.emplace_back("-");
    }
    Exit status = Exit::Done;
    for (const std::string& file : files) {
        const system::FileBytes content = system::readFile(file);
        auto [result, error, inputs, format, fleet] = system::parseAny(file, content, scenario);
        if (error) {
            complain(system::errorLine(*error));
            status = Exit::BadInput;
            continue;
        }
        for (const Diagnostic& note : result.notes) {
            complain(system::noteLine(file, note));
        }
        std::vector<Entry> entries;
        entries.reserve(result.mazes.size());
        for (int index = 0; index < std::ssize(result.mazes); ++index) {
            entries.push_back(
                {file, index + 1, result.firstLines[index], std::move(result.mazes[index]), inputs, fleet});
        }
        status = worse(status, handle(std::move(entries), content.bytes));
    }
    return status;
}

FinishedMazes finishedMazesOf(const std::string& file, PuzzleKind puzzle) {
    FinishedMazes found;
    forEachFile({file}, {}, [&](std::vector<Entry> entries, std::string_view) {
        if (const PuzzleKind held = kindOf(entries.front().maze); held != puzzle) {
            complain(system::placeIn(file) + "these are " + puzzleInfo(held).mazesName() + ", not " +
                     puzzleInfo(puzzle).shortMazesName());
        } else if (areFinished(entries)) {
            found.inputs = entries.front().inputs;
            for (Entry& entry : entries) {
                found.mazes.push_back(std::move(entry.maze));
            }
        }
        return Exit::Done;
    });
    return found;
}

bool pickMaze(std::vector<Entry>& entries, int number) {
    if (number > std::ssize(entries)) {
        complain(system::placeIn(entries.front().file) + "there is no maze " + std::to_string(number) +
                 "; the file has " + counted(std::ssize(entries), "maze"));
        return false;
    }
    std::erase_if(entries, [number](const Entry& entry) { return number != 0 && entry.number != number; });
    return true;
}

bool isOneGhostMaze(const std::vector<Entry>& entries, const std::string& neededBy) {
    const std::string place = system::placeIn(entries.front().file);
    if (!std::holds_alternative<GhostMaze>(entries.front().maze)) {
        complain(place + neededBy + " is for ghost mazes, Moving AI maps and scenarios, and this is " +
                 puzzleInfo(kindOf(entries.front().maze)).shortMazesName());
        return false;
    }
    if (entries.size() > 1) {
        complain(place + neededBy + " needs one maze, and the file has " + grouped(std::ssize(entries)) +
                 "; choose with --maze K");
    }
    return entries.size() == 1;
}

bool areFinished(const std::vector<Entry>& entries) {
    bool finished = true;
    for (const Entry& entry : entries) {
        for (const Problem& problem :
             std::visit([](const auto& maze) { return unfinishedParts(maze); }, entry.maze)) {
            complain(entry.place() + inEnglish(problem.fact));
            finished = false;
        }
    }
    return finished;
}

} // namespace boomoo::cli
