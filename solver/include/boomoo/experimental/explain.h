#pragma once

// Experimental: this header may change in any release.

#include <boomoo/ghosts.h>

namespace boomoo {

/// Something that happens in a plan. Step s is the one that leads from time s - 1 to time s.
struct Episode {
    enum class Kind {
        /// In each of these steps, `ghosts` get farther from their goals.
        WalksAway,
        /// One ghost leaves `cell` and comes back the same way. Meanwhile `others` cross it by other ways.
        StepsAside,
        /// One ghost stands still, while `others` use `cell`, the one that it enters next.
        Waits,
        /// From here on each ghost takes a shortest route without a wait. `ghosts` arrive last.
        GoesHome,
    };

    Kind kind = Kind::GoesHome;
    int firstStep = 0;
    int lastStep = 0;
    std::vector<int> ghosts;
    std::vector<int> others;
    Cell cell;
    bool leadsToPassing = false; ///< WalksAway: each of them has a part in a later `StepsAside`.
    bool isInSiding = false;     ///< StepsAside: into a short dead end.
    bool waitsThere = false;     ///< StepsAside.
};

/// Why a maze has the answer that it has.
struct Explanation {
    /// What each ghost would need with no other about; nothing if its goal is walled off.
    std::vector<std::optional<int>> stepsAlone;

    /// Ghosts that, with no other about, are already impossible or need as many steps as all together.
    std::vector<int> culprits;
    /// It is proven that none of them can be left out.
    bool isMinimal = false;

    /// The ghosts' own shortest routes, up to the first collision, if there is one. If there are several
    /// culprits, it is the first collision among them.
    Plan selfish;
    std::optional<PlanFault> collision;

    /// If the maze is impossible: the floor that the culprits can reach, sorted.
    std::vector<Cell> confines;
    /// Of those, the room to pass that is too small for them, sorted. Empty if they have none at all.
    std::vector<Cell> tightPlace;
    /// The main events of the solution's plan, in order of their first steps.
    std::vector<Episode> story;
};

/// `solution` is the maze's own. The search for culprits is bounded by work. Nothing is returned if the maze
/// is unfinished, or if a limit is reached before the plain facts are known.
std::optional<Explanation> explain(const GhostMaze& maze, const GhostSolution& solution,
                                   const Control& control = {});

} // namespace boomoo
