#pragma once

// This header is experimental, and may change in any release.

#include <boomoo/experimental/faults.h>
#include <boomoo/formats.h>

// These functions read and write the files of path-finding research: Moving AI maps and scenarios, and the
// plans of other solvers. A limit of the control that is reached while one is read comes back as its error.
namespace boomoo {

/// A plan may move this many agents. More than a maze holds as ghosts are a *fleet*, which is never solved.
inline constexpr int maxAgents = 10'000;

/// A `MapText` holds either `error`, or the grid.
struct MapText {
    Grid grid;
    std::optional<Diagnostic> error;
};

MapText readMap(std::string_view bytes, const Control& control = {});
std::string writeMap(const Grid& grid);

/// A `FindMap` fetches a map by the name that a scenario gives it, if it can be had.
using FindMap = std::function<std::optional<Grid>(const std::string& name)>;

struct ScenarioText : ReadResult {
    Ends fleet; ///< If a fleet was asked for, it is here, and the maze has no ghosts.
};

/// `readScenario` returns one maze of a scenario's first `agents`, or of all if that is 0 and they fit in a
/// maze. `readMazes` tells a scenario by refusing it with `Fact::Id::IsScenario`.
ScenarioText readScenario(std::string_view bytes, int agents, const FindMap& findMap,
                          const Control& control = {});

/// Every ghost must have its start and its goal.
std::string writeScenario(const GhostMaze& maze, std::string_view mapName);

/// A `PlanText` holds either `error`, or a plan whose paths are of one length. It need not be legal.
struct PlanText {
    Plan plan;
    /// These come from the header's `starts=` and `goals=`, or else from the first and the last step.
    Ends ends;
    /// It lies in one of those two lines, which only a bare map needs.
    std::optional<Diagnostic> headerError;
    bool isByAgent = false;
    std::vector<int> lines; ///< Each step, or each agent, has the number of its line.
    std::optional<Diagnostic> error;

    bool isFleet() const { return std::ssize(plan.paths) > GhostMaze::maxGhosts; }
    int lineOf(const PlanFault& fault) const { return lines[isByAgent ? fault.ghosts.front() : fault.step]; }
};

/// A plan has a line for each step, such as `0:(x,y),(x,y),`, or for each agent, such as
/// `Agent 0: (row,column)->(row,column)->`. `readMazes` tells a plan by refusing it with `Fact::Id::IsPlan`.
PlanText readPlan(std::string_view bytes, const Control& control = {});
std::string writePlan(const Plan& plan);

/// A `CheckedPlan` holds either `error`, or a plan with its maze and its faults.
struct CheckedPlan {
    GhostMaze maze;
    Ends ends;
    Plan plan;
    std::vector<BriefFault> faults;
    bool isSwapped = false; ///< It is legal only with x and y swapped, and `plan` has them so.
    std::optional<Diagnostic> error;

    PlanFault fault(std::size_t index) const { return describeFault(faults[index], maze, plan); }
};

/// A maze that has no ghosts gets them from the plan, unless that moves a fleet. A fleet has the ends that
/// are given, or else the plan's. Only the control's stop token counts.
CheckedPlan checkPlanText(const GhostMaze& maze, const PlanText& text, const Control& control = {},
                          const Ends& fleet = {});

/// `sumOfCosts` adds up the steps until each ghost's last move.
std::int64_t sumOfCosts(const Plan& plan);

} // namespace boomoo
