#include "cli/commands.h"
#include "cli/input.h"

#include <boomoo/experimental/untidy.h>
#include <boomoo/problems.h>

#include <algorithm>

namespace boomoo::cli {
namespace {

ProblemScan examine(const GhostMaze& maze) {
    ProgressLine progress("solving");
    return findProblems(maze, solveUntidily(maze, progress.watch({})));
}

ProblemScan examine(const CowMaze& maze) {
    return findProblems(maze);
}

Exit checkFile(const std::vector<Entry>& entries) {
    Exit status = Exit::Done;
    const auto report = [&status](const std::string& place, const Problem& problem) {
        status =
            worse(status, print(place + inEnglish(problem.fact) + "\n") ? Exit::Violation : Exit::BadInput);
    };
    for (const Entry& entry : entries) {
        const ProblemScan scan = std::visit([](const auto& maze) { return examine(maze); }, entry.maze);
        for (const Problem& problem : scan.problems) {
            report(entry.place(), problem);
        }
        if (scan.limit) {
            complain(entry.place() + inEnglish(scan.limit) + " Not every rule could be checked.");
            status = worse(status, Exit::Limit);
        }
    }
    if (const std::optional<Problem> problem = fileProblem(entries.front().maze, entries.size())) {
        report(system::placeIn(entries.front().file), *problem);
    }
    return status;
}

Exit checkBytes(const std::vector<Entry>& entries, std::string_view bytes) {
    std::vector<Maze> mazes;
    std::ranges::transform(entries, std::back_inserter(mazes), &Entry::maze);
    const std::optional<Diagnostic> difference = checkExactBytes(bytes, mazes);
    if (!difference) {
        return Exit::Done;
    }
    return print(system::errorLine({entries.front().file, *difference}) + "\n") ? Exit::Violation
                                                                                : Exit::BadInput;
}

} // namespace

Exit runCheck(const CheckOptions& options) {
    return forEachFile(options.files, options.scenario,
                       [&options](const std::vector<Entry>& entries, std::string_view bytes) {
                           const Exit status = checkFile(entries);
                           return options.strict ? worse(status, checkBytes(entries, bytes)) : status;
                       });
}

} // namespace boomoo::cli
