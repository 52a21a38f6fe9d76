#include "cli/verify_command.h"

#include "cli/input.h"

#include <boomoo/experimental/english.h>
#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/untidy.h>

namespace boomoo::cli {
namespace {

Exit compareWithShortest(const Entry& entry, int steps, const Control& control) {
    ProgressLine progress("solving");
    const GhostSolution best = solveUntidily(std::get<GhostMaze>(entry.maze), progress.watch(control));
    const bool isKnown = best.status == GhostSolution::Status::Optimal || steps == best.lowerBound;
    std::string line = "legal: " + counted(steps, "step");
    if (steps == best.lowerBound) {
        line += ", the shortest";
    } else {
        line +=
            (isKnown ? ", " : ", at most ") + grouped(steps - best.lowerBound) + " more than the shortest";
        line += isKnown ? ", which has " + grouped(best.lowerBound) : "";
    }
    if (!isKnown) {
        complain(entry.place() + best.message);
    }
    if (!print(line + "\n")) {
        return Exit::BadInput;
    }
    return isKnown ? Exit::Done : Exit::Limit;
}

Exit verify(std::vector<Entry> entries, const PlanText& text, const VerifyOptions& options) {
    if (!pickMaze(entries, options.maze) || !isOneGhostMaze(entries, "verify") || !areFinished(entries)) {
        return Exit::BadInput;
    }
    const std::string& name = options.planFile;
    const std::vector<PlanFault> faults = checkPlan(std::get<GhostMaze>(entries.front().maze), text.plan);
    if (faults.empty()) {
        return compareWithShortest(entries.front(), text.plan.steps(), options.control);
    }
    if (faults.front().kind == PlanFault::Kind::Malformed) {
        complain(system::placeIn(name, text.lines.front(), 1) + faults.front().message);
        return Exit::BadInput;
    }
    std::string lines;
    for (const PlanFault& fault : faults) {
        lines += system::placeIn(name, text.lines[fault.step], 1) + "step " + std::to_string(fault.step) +
                 ": " + fault.message + "\n";
    }
    if (faults.size() == maxPlanFaults) {
        complain(system::placeIn(name) + "note: only the first " + grouped(maxPlanFaults) +
                 " faults are listed");
    }
    return print(lines) ? Exit::Violation : Exit::BadInput;
}

} // namespace

Exit runVerify(const VerifyOptions& options) {
    const system::FileBytes file = system::readFile(options.planFile);
    const PlanText text = readPlan(file.bytes);
    if (text.error) {
        complain(system::errorLine(file.error.value_or(system::FileError{options.planFile, *text.error})));
        return Exit::BadInput;
    }
    return forEachFile({options.mazeFile}, static_cast<int>(text.plan.paths.size()),
                       [&](std::vector<Entry> entries, std::string_view) {
                           return verify(std::move(entries), text, options);
                       });
}

} // namespace boomoo::cli
