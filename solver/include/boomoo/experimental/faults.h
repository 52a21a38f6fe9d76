#pragma once

// This header is experimental, and may change in any release.

#include <boomoo/ghosts.h>

#include <span>

// These functions check a plan of any number of agents, which need not be the ghosts of a maze.
namespace boomoo {

/// Each agent has its start and its goal here.
struct Ends {
    std::vector<Cell> starts;
    std::vector<Cell> goals;

    friend bool operator==(const Ends&, const Ends&) = default;
};

/// A piece that is missing gets a cell that no plan can name.
Ends endsOf(const GhostMaze& maze);

/// A brief fault has no words yet, so that millions of them fit in memory.
struct BriefFault {
    int step = 0;
    int agent = 0;
    int other = -1; ///< This is the second agent of a meeting or a swap.
    PlanFault::Kind kind = PlanFault::Kind::Malformed;

    friend auto operator<=>(const BriefFault&, const BriefFault&) = default;
};

/// This returns the faults in order. It ends early at a stop, or with the step that brings them to `enough`.
/// The plan must have a path for each start, and all of one length. Among more agents than a maze has ghosts,
/// each in a heap on one cell is paired only with the next.
std::vector<BriefFault> findFaults(const Grid& grid, const Ends& ends, const Plan& plan,
                                   const std::stop_token& stop = {}, std::size_t enough = SIZE_MAX);

/// The fault names the maze's ghosts by letter. If the maze has none, it numbers the agents from 0.
PlanFault describeFault(const BriefFault& fault, const GhostMaze& maze, const Plan& plan);

/// This returns the most steps that one agent of a legal plan would need alone, so no plan is shorter. A
/// limit of the control only makes the bound lower.
int plainLowerBound(const Grid& grid, const Plan& plan, const Control& control = {});

} // namespace boomoo
