#pragma once

// Experimental: this header may change in any release.

#include <boomoo/formats.h>

// The files of path-finding research: Moving AI maps and scenarios, and the plans of other solvers. A limit
// of the control that is reached while one is read comes back as its error.
namespace boomoo {

/// Either `error`, or the grid.
struct MapText {
    Grid grid;
    std::optional<Diagnostic> error;
};

MapText readMap(std::string_view bytes, const Control& control = {});
std::string writeMap(const Grid& grid);

/// Fetches a map by the name that a scenario gives it, if it can be had.
using FindMap = std::function<std::optional<Grid>(const std::string& name)>;

/// One maze of a scenario's first `agents`, or of all if that is 0. `readMazes` tells a scenario by refusing
/// it with `Fact::Id::IsScenario`.
ReadResult readScenario(std::string_view bytes, int agents, const FindMap& findMap,
                        const Control& control = {});

/// Every ghost must have its start and its goal.
std::string writeScenario(const GhostMaze& maze, std::string_view mapName);

/// Either `error`, or a plan of 1 to 26 paths of one length. It need not be legal.
struct PlanText {
    Plan plan;
    /// From the header's `starts=` and `goals=`, or else from the first and the last step.
    std::vector<Cell> starts;
    std::vector<Cell> goals;
    std::optional<Diagnostic> headerError; ///< In one of those two lines, which only a bare map needs.
    bool isByAgent = false;
    std::vector<int> lines; ///< By step, or by agent.
    std::optional<Diagnostic> error;

    int lineOf(const PlanFault& fault) const { return lines[isByAgent ? fault.ghosts.front() : fault.step]; }
};

/// A plan has a line for each step, such as `0:(x,y),(x,y),`, or for each agent, such as
/// `Agent 0: (row,column)->(row,column)->`. `readMazes` tells a plan by refusing it with `Fact::Id::IsPlan`.
PlanText readPlan(std::string_view bytes, const Control& control = {});
std::string writePlan(const Plan& plan);

/// Either `error`, or a plan held against its maze.
struct CheckedPlan {
    GhostMaze maze;
    Plan plan;
    std::vector<PlanFault> faults;
    bool isSwapped = false; ///< It is legal only with x and y swapped, and `plan` has them so.
    std::optional<Diagnostic> error;
};

/// A maze that has no ghosts gets them from the plan.
CheckedPlan checkPlanText(const GhostMaze& maze, const PlanText& text, const Control& control = {});

/// The steps until each ghost's last move, added up.
std::int64_t sumOfCosts(const Plan& plan);

} // namespace boomoo
