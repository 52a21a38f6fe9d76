#pragma once

#include "core/random.h"
#include "ghosts/crowd/descent.h"
#include "ghosts/portfolio.h"

namespace boomoo {

/// This class looks for ever shorter plans, and proves nothing.
class Planner {
public:
    Planner(const Team& team, Budget& budget, const OnRoutes& onRoutes)
        : m_team(team), m_budget(budget), m_onRoutes(onRoutes) {}

    const Outcome& best() const { return m_best; }

    /// This makes one short try for a plan.
    void tryQuickly(int bound, std::uint64_t work);
    /// This shares about this much work among the methods. It returns whether the best plan meets the
    /// bound.
    bool takeTurn(int bound, std::uint64_t work);

private:
    bool isOver() const { return m_best.meets(m_bound); }
    void offer(std::vector<Route> routes, Method method);

    void tryLacam(std::uint64_t extra);
    void descend(std::uint64_t work);
    void polish(std::uint64_t work);

    const Team& m_team;
    Budget& m_budget;
    const OnRoutes& m_onRoutes;
    int m_bound = 0;
    int m_turns = 0;
    int m_stepsBefore = 0; ///< The best plan had so many steps when the last turn began.
    Random m_random{1};
    Outcome m_best;
    Descent m_descent{m_team, m_budget};
};

} // namespace boomoo
