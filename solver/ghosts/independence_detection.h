#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// Solves a team that is not stuck, searching jointly only among ghosts that get in each other's way. It
/// builds on the bound, and raises it.
class IndependenceDetection {
public:
    IndependenceDetection(const Team& team, LowerBound& bound, Budget& budget);

    /// Routes with the fewest steps. After an interruption it goes on with the groups that it has solved.
    std::vector<Route> solve();

private:
    struct Group {
        std::vector<int> members;
        std::vector<Route>
            routes; ///< Shortest, when no other ghost is about. None until they have been found.
    };

    int fitInSomeOrder();
    int fitAll();
    bool fit(const Group& group);
    int blockerOf(const Route& route);
    void joinWithBlocker(int misfit);

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    std::vector<Group> m_groups;
    std::vector<Route> m_routes; ///< By ghost; empty until fitted.
};

} // namespace boomoo
