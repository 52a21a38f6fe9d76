#include "cli/commands.h"
#include "cli/in_order.h"
#include "cli/input.h"
#include "cli/json.h"

#include <boomoo/experimental/english.h>
#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/untidy.h>

#include <algorithm>
#include <shared_mutex>
#include <thread>

namespace boomoo::cli {
namespace {

struct Report {
    std::string line;
    std::string limit; ///< It tells which limit was reached, if any.
    std::optional<Plan> plan;
    bool wantedMoreMemory = false;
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
    report.plan = options.planFile ? solution.plan : std::nullopt;
    report.wantedMoreMemory = solution.peakBytes >= control.memoryLimit;
    return report;
}

Report reportOn(const Entry& entry, const CowMaze& maze, const SolveOptions& options, Control control) {
    const auto start = std::chrono::steady_clock::now();
    const CowSolution solution = solve(maze, control);
    if (solution.status != CowSolution::Status::Exact) {
        return {options.json ? toJson(entry, solution, {}) : "unknown",
                solution.message,
                {},
                solution.reason == Reason::MemoryLimit};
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
            walks.message,
            {},
            walks.reason == Reason::MemoryLimit};
}

Exit savePlan(const std::string& file, const std::optional<Plan>& plan, const system::Paths& inputs) {
    if (!plan) {
        complain(file + ": not written, as there is no plan");
    } else if (file == "-") {
        return print(writePlan(*plan)) ? Exit::Done : Exit::BadInput;
    } else if (const auto error = system::writeFile(file, writePlan(*plan), inputs)) {
        return reject(system::errorLine(*error));
    }
    return Exit::Done;
}

/// The threads share the memory limit equally. A maze that wants more than its share is solved again with all
/// of it, while no other is, so the output is that of one thread.
Exit solveAll(const std::vector<Entry>& entries, const SolveOptions& options) {
    constexpr std::uint64_t smallShare = 64 << 20; // With a smaller share, most mazes would be solved twice.
    const std::size_t mostThreads = std::min<std::uint64_t>(
        std::max<std::uint64_t>(options.control.memoryLimit / smallShare, 2), entries.size());
    const std::size_t threads = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, mostThreads);
    InOrder<Report> queue;
    std::shared_mutex memory;
    const auto solveWith = [&](std::size_t index, std::uint64_t bytes) {
        ProgressLine progress("maze " + std::to_string(entries[index].number));
        Control control = options.control;
        control.memoryLimit = bytes;
        control.onProgress = [&, show = progress.watch({}).onProgress](const Progress& news) {
            if (queue.isAwaited(index)) {
                show(news);
            }
        };
        return std::visit([&](const auto& maze) { return reportOn(entries[index], maze, options, control); },
                          entries[index].maze);
    };
    const auto work = [&](std::size_t index) {
        std::shared_lock share(memory);
        Report report = solveWith(index, options.control.memoryLimit / threads);
        share.unlock();
        if (report.wantedMoreMemory && threads > 1) {
            const std::scoped_lock all(memory);
            report = solveWith(index, options.control.memoryLimit);
        }
        return report;
    };
    Exit status = Exit::Done;
    queue.run(entries.size(), threads, work, [&](std::size_t index, const Report& report) {
        if (!print(report.line + "\n")) {
            status = Exit::BadInput;
            return false;
        }
        if (!report.limit.empty()) {
            complain(entries[index].place() + report.limit);
            status = Exit::Limit;
        }
        if (options.planFile) {
            status = worse(status, savePlan(*options.planFile, report.plan, entries[index].inputs));
        }
        return true;
    });
    return status;
}

Exit solveFile(std::vector<Entry> entries, const SolveOptions& options) {
    if (!pickMaze(entries, options.maze) || (options.planFile && !isOneGhostMaze(entries, "--plan")) ||
        !areFinished(entries)) {
        return Exit::BadInput;
    }
    if (options.planFile &&
        options.planFile != "-") { // This check comes before the solve, which may take long.
        if (const auto error = system::checkOutput(*options.planFile, entries.front().inputs)) {
            return reject(system::errorLine(*error));
        }
    }
    return solveAll(entries, options);
}

} // namespace

Exit runSolve(const SolveOptions& options) {
    if (options.planFile && options.files.size() > 1) {
        return refuse("--plan needs one maze, and so one file");
    }
    return forEachFile(options.files, options.scenario,
                       [&options](std::vector<Entry> entries, std::string_view) {
                           return solveFile(std::move(entries), options);
                       });
}

} // namespace boomoo::cli
