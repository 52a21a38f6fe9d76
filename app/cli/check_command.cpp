#include "cli/check_command.h"

#include "cli/input.h"
#include "cow/problems.h"
#include "formats/file_rules.h"
#include "ghosts/problems.h"

namespace boomoo::cli {
namespace {

struct Findings {
    Problems problems;
    std::string limit; ///< What kept the check from being whole, if anything.
};

Findings examine(const GhostMaze& maze) {
    ProgressLine progress("solving");
    const GhostSolution solution = solve(maze, progress.watch({}));
    Budget budget({});
    Findings findings;
    findings.limit =
        explainLimit(budget.run([&] { findings.problems = problemsOf(maze, solution, budget); }), {});
    if (solution.status == GhostSolution::Status::Unknown && solution.reason != Reason::Unfinished) {
        findings.limit = solution.message + " It is not known whether the maze can be solved.";
    }
    return findings;
}

Findings examine(const CowMaze& maze) {
    return {problemsOf(maze), {}};
}

Exit checkFile(const std::vector<Entry>& entries) {
    Exit status = Exit::Done;
    const auto report = [&status](const std::string& place, const Problem& problem) {
        status = worse(status, print(place + problem.message + "\n") ? Exit::Violation : Exit::BadInput);
    };
    for (const Entry& entry : entries) {
        const Findings findings = std::visit([](const auto& maze) { return examine(maze); }, entry.maze);
        for (const Problem& problem : findings.problems) {
            report(entry.place(), problem);
        }
        if (!findings.limit.empty()) {
            complain(entry.place() + findings.limit);
            status = worse(status, Exit::Limit);
        }
    }
    if (const std::optional<Problem> problem = fileProblem(entries.front().maze, entries.size())) {
        report(displayName(entries.front().file) + ": ", *problem);
    }
    return status;
}

} // namespace

Exit runCheck(const std::vector<std::string>& files, int ghosts) {
    return forEachFile(files, ghosts, checkFile);
}

} // namespace boomoo::cli
