#pragma once

// Experimental: this header may change in any release.

#include <boomoo/formats.h>

// The files of path-finding research: Moving AI maps and scenarios, and plans as LaCAM writes them. A limit
// of the control that strikes while one is read comes back as its error.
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
    std::vector<int> lines; ///< By step.
    std::optional<Diagnostic> error;
};

/// A plan has a line for each step, such as `0:(x,y),(x,y),`.
PlanText readPlan(std::string_view bytes, const Control& control = {});
std::string writePlan(const Plan& plan);

} // namespace boomoo
