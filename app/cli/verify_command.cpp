#include "cli/commands.h"
#include "cli/input.h"

#include <boomoo/experimental/english.h>
#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/untidy.h>

#include <utility>

namespace boomoo::cli {
namespace {

/// `isExact` tells whether some plan is known to have as few steps as the bound.
Exit reportLegal(const Plan& plan, int bound, bool isExact) {
    const int excess = plan.steps() - bound;
    std::string line = "legal: " + counted(plan.steps(), "step");
    if (excess == 0) {
        line += ", the shortest";
    } else if (isExact) {
        line += ", " + grouped(excess) + " more than the shortest, which has " + grouped(bound);
    } else {
        line += ", at most " + grouped(excess) + " more than the shortest";
    }
    if (!print(line + "\n")) {
        return Exit::BadInput;
    }
    complain("sum of costs: " + grouped(sumOfCosts(plan)));
    return Exit::Done;
}

Exit compareWithShortest(const Entry& entry, const CheckedPlan& checked, const Control& control) {
    ProgressLine progress("solving");
    const GhostSolution best = solveUntidily(checked.maze, progress.watch(control));
    const bool isKnown =
        best.status == GhostSolution::Status::Optimal || checked.plan.steps() == best.lowerBound;
    if (!isKnown) {
        complain(entry.place() + best.message);
    }
    return worse(reportLegal(checked.plan, best.lowerBound, isKnown), isKnown ? Exit::Done : Exit::Limit);
}

Exit compareWithPlainBound(const CheckedPlan& checked, const Control& control) {
    const int bound = plainLowerBound(checked.maze.grid, checked.plan, control);
    const Exit status = reportLegal(checked.plan, bound, false);
    complain("lower bound: " + counted(bound, "step") + ", which one agent needs alone");
    return status;
}

Exit listFaults(const CheckedPlan& checked, const PlanText& text, const std::string& name) {
    constexpr std::size_t bytesAtOnce = 1 << 16;
    std::string lines =
        checked.isSwapped ? system::placeIn(name) + inEnglish({Fact::Id::PlanSwapsAxes}) + "\n" : "";
    for (std::size_t index = 0; index < checked.faults.size(); ++index) {
        const PlanFault fault = checked.fault(index);
        lines += system::placeIn(name, text.lineOf(fault), 1) + "step " + std::to_string(fault.step) + ": " +
                 fault.message + "\n";
        if (lines.size() >= bytesAtOnce && !print(std::exchange(lines, {}))) {
            return Exit::BadInput;
        }
    }
    return print(lines) ? Exit::Violation : Exit::BadInput;
}

Exit verify(std::vector<Entry> entries, const PlanText& text, const VerifyOptions& options) {
    if (!pickMaze(entries, options.maze) || !isOneGhostMaze(entries, "verify")) {
        return Exit::BadInput;
    }
    const auto& maze = std::get<GhostMaze>(entries.front().maze);
    if (!maze.ghosts.empty() && !areFinished(entries)) {
        return Exit::BadInput;
    }
    const CheckedPlan checked = checkPlanText(maze, text, {}, entries.front().fleet);
    if (checked.error) {
        return reject(system::errorLine({options.planFile, *checked.error}));
    }
    if (!checked.faults.empty() || checked.isSwapped) {
        return listFaults(checked, text, options.planFile);
    }
    return text.isFleet() ? compareWithPlainBound(checked, options.control)
                          : compareWithShortest(entries.front(), checked, options.control);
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
