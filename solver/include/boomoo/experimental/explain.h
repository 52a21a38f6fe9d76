#pragma once

// Experimental: this header may change in any release.

#include <boomoo/ghosts.h>

namespace boomoo {

/// An episode is something that happens in a plan. Step s is the one that leads from time s - 1 to time s.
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
    /// In `WalksAway`, this says that each ghost has a part in a later `StepsAside`.
    bool leadsToPassing = false;
    bool isInSiding = false; ///< In `StepsAside`, this says that the ghost goes into a short dead end.
    bool waitsThere = false; ///< In `StepsAside`, this says that the ghost waits before it comes back.
};

/// An explanation says why a maze has the answer that it has.
struct Explanation {
    /// These are the steps that each ghost would need alone. An entry is empty if the goal is walled off.
    std::vector<std::optional<int>> stepsAlone;

    /// These ghosts by themselves already have no plan, or need as many steps as all together.
    std::vector<int> culprits;
    /// It is proven that none of them can be left out.
    bool isMinimal = false;

    /// These are the ghosts' own shortest routes, up to the first collision, if there is one. If there are
    /// several culprits, it is the first collision among them.
    Plan selfish;
    std::optional<PlanFault> collision;

    /// If the maze is impossible, this is the floor that the culprits can reach, sorted.
    std::vector<Cell> confines;
    /// Of that floor, this is the room to pass that is too small for them, sorted. It is empty if they have
    /// no such room at all.
    std::vector<Cell> tightPlace;
    /// These are the main events of the solution's plan, in order of their first steps.
    std::vector<Episode> story;
};

/// `solution` must be that of `maze`. The search for culprits is bounded by work. The result is empty if the
/// maze is unfinished, or if a limit is reached before that search begins.
std::optional<Explanation> explain(const GhostMaze& maze, const GhostSolution& solution,
                                   const Control& control = {});

} // namespace boomoo
