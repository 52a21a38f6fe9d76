#include "cli/solve_command.h"

#include "cli/input.h"
#include "cli/json.h"
#include "core/phrases.h"
#include "cow/problems.h"
#include "ghosts/problems.h"

namespace boomoo::cli {
namespace {

struct Report {
    std::string line;
    std::string limit; ///< Which limit struck, if one did.
};

Report reportOn(const Entry& entry, const GhostMaze& maze, const SolveOptions& options,
                const Control& control) {
    const GhostSolution solution = solve(maze, control);
    Report report;
    if (solution.status == GhostSolution::Status::Optimal) {
        report.line = std::to_string(solution.plan->steps());
    } else if (solution.status == GhostSolution::Status::Impossible) {
        report.line = "impossible";
    } else {
        report = {"unknown", solution.message};
        if (solution.plan) {
            report.limit += " The best plan found has " + counted(solution.plan->steps(), "step") + ".";
        }
        if (solution.lowerBound > 0) {
            report.limit += " No plan has fewer than " + counted(solution.lowerBound, "step") + ".";
        }
    }
    if (options.json) {
        report.line = toJson(entry, solution);
    }
    return report;
}

Report reportOn(const Entry& entry, const CowMaze& maze, const SolveOptions& options, Control control) {
    const auto start = std::chrono::steady_clock::now();
    const CowSolution solution = solve(maze, control);
    if (solution.status != CowSolution::Status::Exact) {
        return {options.json ? toJson(entry, solution, {}) : "unknown", solution.message};
    }
    Walks walks;
    if (options.walks) { // The count and the walks share one time limit.
        control.timeLimit -= std::chrono::steady_clock::now() - start;
        walks = shortestWalks(maze, solution.wins, control);
        if (walks.reason != Reason::None) {
            walks.message = Budget(options.control).explain(walks.reason) + " Some walks are missing.";
        }
    }
    return {options.json ? toJson(entry, solution, walks) : std::to_string(solution.wins.size()),
            walks.message};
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

Exit solveFile(std::vector<Entry> entries, const SolveOptions& options) {
    if (options.maze > std::ssize(entries)) {
        complain(displayName(entries.front().file) + ": there is no maze " + std::to_string(options.maze) +
                 "; the file has " + counted(std::ssize(entries), "maze"));
        return Exit::BadInput;
    }
    std::erase_if(entries,
                  [&](const Entry& entry) { return options.maze != 0 && entry.number != options.maze; });
    if (!areFinished(entries)) {
        return Exit::BadInput;
    }
    Exit status = Exit::Done;
    for (const Entry& entry : entries) {
        const Report report = std::visit(
            [&](const auto& maze) {
                ProgressLine progress("maze " + std::to_string(entry.number));
                return reportOn(entry, maze, options, progress.watch(options.control));
            },
            entry.maze);
        if (!print(report.line + "\n")) {
            return Exit::BadInput;
        }
        if (!report.limit.empty()) {
            complain(entry.place() + report.limit);
            status = Exit::Limit;
        }
    }
    return status;
}

} // namespace

Exit runSolve(const SolveOptions& options) {
    return forEachFile(options.files, [&options](std::vector<Entry> entries) {
        return solveFile(std::move(entries), options);
    });
}

} // namespace boomoo::cli
