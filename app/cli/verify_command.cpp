#include "cli/commands.h"
#include "cli/input.h"

#include <boomoo/experimental/english.h>
#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/untidy.h>

namespace boomoo::cli {
namespace {

Exit compareWithShortest(const Entry& entry, const CheckedPlan& checked, const Control& control) {
    const int steps = checked.plan.steps();
    ProgressLine progress("solving");
    const GhostSolution best = solveUntidily(checked.maze, progress.watch(control));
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
    complain("sum of costs: " + grouped(sumOfCosts(checked.plan)));
    return isKnown ? Exit::Done : Exit::Limit;
}

Exit verify(std::vector<Entry> entries, const PlanText& text, const VerifyOptions& options) {
    if (!pickMaze(entries, options.maze) || !isOneGhostMaze(entries, "verify")) {
        return Exit::BadInput;
    }
    const auto& maze = std::get<GhostMaze>(entries.front().maze);
    if (!maze.ghosts.empty() && !areFinished(entries)) {
        return Exit::BadInput;
    }
    const std::string& name = options.planFile;
    const CheckedPlan checked = checkPlanText(maze, text);
    if (checked.error) {
        return reject(system::errorLine({name, *checked.error}));
    }
    if (checked.faults.empty() && !checked.isSwapped) {
        return compareWithShortest(entries.front(), checked, options.control);
    }
    std::string lines =
        checked.isSwapped ? system::placeIn(name) + inEnglish({Fact::Id::PlanSwapsAxes}) + "\n" : "";
    for (const PlanFault& fault : checked.faults) {
        lines += system::placeIn(name, text.lineOf(fault), 1) + "step " + std::to_string(fault.step) + ": " +
                 fault.message + "\n";
    }
    if (checked.faults.size() == maxPlanFaults) {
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
        return reject(
            system::errorLine(file.error.value_or(system::FileError{options.planFile, *text.error})));
    }
    return forEachFile({options.mazeFile}, {static_cast<int>(text.plan.paths.size()), options.map},
                       [&](std::vector<Entry> entries, std::string_view) {
                           return verify(std::move(entries), text, options);
                       });
}

} // namespace boomoo::cli
