#pragma once

#include "core/floor_graph.h"

#include <boomoo/experimental/wrong_rules.h>

namespace boomoo {

/// `forbiddenGhost` returns the first ghost whose move the rules forbid, or -1. The three lists hold a place
/// for each ghost.
template <typename Places>
int forbiddenGhost(Mistake mistake, const Places& from, const Places& to, const Places& goals) {
    const bool mayMeet = mistake == Mistake::AllowsMeeting || mistake == Mistake::IgnoresOthers;
    const bool maySwap = mistake == Mistake::AllowsSwaps || mistake == Mistake::IgnoresOthers;
    for (int ghost = 0; ghost < std::ssize(from); ++ghost) {
        const bool moves = from[ghost] != to[ghost];
        if ((mistake == Mistake::ForbidsWaiting && !moves) ||
            (mistake == Mistake::StaysAtGoal && moves && from[ghost] == goals[ghost])) {
            return ghost;
        }
        for (int other = 0; other < std::ssize(from); ++other) {
            const bool follows = moves && to[ghost] == from[other];
            if (other != ghost &&
                ((!mayMeet && to[ghost] == to[other]) || (!maySwap && follows && to[other] == from[ghost]) ||
                 (mistake == Mistake::ForbidsFollowing && follows) ||
                 (mistake == Mistake::OneAtATime && moves && from[other] != to[other]))) {
                return ghost;
            }
        }
    }
    return -1;
}

/// A `JointSpace` holds all states of a small ghost maze, and the steps between them under right or wrong
/// rules. A state is a number with a digit for each ghost: the number of its floor cell.
class JointSpace {
public:
    struct Step {
        int state;
        int movers;
    };

    static bool fits(const GhostMaze& maze);

    /// Each `order` tries a ghost's five moves in another order. With 0, waiting comes first.
    JointSpace(const GhostMaze& maze, Mistake mistake, Budget& budget, int order = 0);

    int size() const { return m_size; }
    int start() const { return m_start; }
    int goal() const { return m_goal; }

    /// The list holds until the next call.
    const std::vector<Step>& stepsFrom(int state, Budget& budget);

    Cell cellOf(int state, int ghost) const;

    /// `estimate` returns the steps that the furthest ghost would need by itself.
    int estimate(int state) const;

private:
    using Places = std::vector<int>;

    int stateOf(const Places& places) const;

    Mistake m_mistake;
    FloorGraph m_floor;
    std::vector<std::vector<int>> m_moves; ///< Each cell has a list of moves.
    /// Each ghost has a list of every cell's distance to its goal.
    std::vector<Distances> m_distances;
    Places m_goals;
    int m_size = 1;
    int m_start;
    int m_goal;
    Places m_from;
    Places m_to;
    Places m_choices;
    std::vector<Step> m_steps;
};

} // namespace boomoo
