#pragma once

// Experimental: this header may change in any release.

#include <boomoo/ghosts.h>

namespace boomoo {

/// Why a maze has the answer that it has.
struct Explanation {
    /// What each ghost would need with no other about; nothing if its goal is walled off.
    std::vector<std::optional<int>> stepsAlone;

    /// Ghosts that, with no other about, are already impossible or need as many steps as all together.
    std::vector<int> culprits;
    /// It is proven that none of them can be left out.
    bool isMinimal = false;

    /// Every ghost's own shortest route, up to the first collision, if there is one.
    Plan selfish;
    std::optional<PlanFault> collision;

    /// If the maze is impossible: the floor that the culprits can reach, sorted.
    std::vector<Cell> confines;
};

/// `solution` is the maze's own. The search for culprits is bounded by work. Nothing is returned if the maze
/// is unfinished, or if a limit strikes before the plain facts are known.
std::optional<Explanation> explain(const GhostMaze& maze, const GhostSolution& solution,
                                   const Control& control = {});

} // namespace boomoo
