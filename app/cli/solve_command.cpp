#include "cli/solve_command.h"

#include "cli/input.h"
#include "cli/json.h"

#include <boomoo/experimental/english.h>
#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/untidy.h>

namespace boomoo::cli {
namespace {

struct Report {
    std::string line;
    std::string limit; ///< Which limit struck, if one did.
    std::optional<Plan> plan;
};

Report reportOn(const Entry& entry, const GhostMaze& maze, const SolveOptions& options,
                const Control& control) {
    const GhostSolution solution =
        options.json || options.planFile ? solve(maze, control) : solveUntidily(maze, control);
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
    report.plan = solution.plan;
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
            walks.message = inEnglish(limitFact(walks.reason, options.control)) + " Some walks are missing.";
        }
    }
    return {options.json ? toJson(entry, solution, walks) : std::to_string(solution.wins.size()),
            walks.message};
}

Exit savePlan(const std::string& file, const std::optional<Plan>& plan, const system::Paths& inputs) {
    if (!plan) {
        complain(file + ": not written, as there is no plan");
    } else if (file == "-") {
        return print(writePlan(*plan)) ? Exit::Done : Exit::BadInput;
    } else if (const auto error = system::writeFile(file, writePlan(*plan), inputs)) {
        complain(system::errorLine(*error));
        return Exit::BadInput;
    }
    return Exit::Done;
}

Exit solveFile(std::vector<Entry> entries, const SolveOptions& options) {
    if (!pickMaze(entries, options.maze) || (options.planFile && !isOneGhostMaze(entries, "--plan")) ||
        !areFinished(entries)) {
        return Exit::BadInput;
    }
    if (options.planFile && options.planFile != "-") { // Before the solve, which may take long.
        if (const auto error = system::checkOutput(*options.planFile, entries.front().inputs)) {
            complain(system::errorLine(*error));
            return Exit::BadInput;
        }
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
        if (options.planFile) {
            status = worse(status, savePlan(*options.planFile, report.plan, entry.inputs));
        }
    }
    return status;
}

} // namespace

Exit runSolve(const SolveOptions& options) {
    if (options.planFile && options.files.size() > 1) {
        complain("boomoo-cli: --plan needs one maze, and so one file");
        return Exit::BadInput;
    }
    return forEachFile(options.files, options.ghosts,
                       [&options](std::vector<Entry> entries, std::string_view) {
                           return solveFile(std::move(entries), options);
                       });
}

} // namespace boomoo::cli
