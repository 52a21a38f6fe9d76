#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// This class solves a team that is not stuck, and searches jointly only among ghosts that get in each
/// other's way. It starts from the lower bound, and raises it.
class IndependenceDetection {
public:
    IndependenceDetection(const Team& team, LowerBound& bound, Budget& budget);

    /// This finds routes with the fewest steps. After an interruption it goes on with the groups that it has
    /// solved.
    std::vector<Route> solve();

private:
    struct Group {
        std::vector<int> members;
        /// These routes are shortest if no other ghost is there. The list is empty until they have been
        /// found.
        std::vector<Route> routes;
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
    std::vector<Route> m_routes; ///< Each ghost's route is empty until it is fitted.
};

} // namespace boomoo
