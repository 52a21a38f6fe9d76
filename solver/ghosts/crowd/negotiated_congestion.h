#pragma once

#include "core/random.h"
#include "ghosts/crowd/raster.h"
#include "ghosts/team.h"

namespace boomoo {

/// This class looks for a plan of a given number of steps by rerouting the ghosts that collide. It can find a
/// plan, but can never show that there is none.
class NegotiatedCongestion {
public:
    /// Every ghost must be able to get home alone by the deadline.
    NegotiatedCongestion(Team team, int deadline, Budget& budget);

    /// This is the work of routing each ghost once.
    static std::uint64_t workOfAPass(const Team& team, int deadline);
    /// This tells whether the tables for such a deadline are small enough to be of use.
    static bool fits(const Team& team, int deadline);
    /// This tells whether they fit, and this much work allows for several passes.
    static bool pays(const Team& team, int deadline, std::uint64_t work);

    /// This continues for about this much work. It returns whether the routes are legal.
    bool run(std::uint64_t work, Random& random);

    int deadline() const { return m_deadline; }
    const std::vector<Route>& routes() const { return m_routes; }
    /// This counts how often each ghost has been found in a collision.
    const std::vector<int>& collisionCounts() const { return m_collisionCounts; }

private:
    /// A plane holds a number for each cell of the raster.
    using Plane = std::pmr::vector<std::int16_t>;

    struct Step {
        Plane ghosts; ///< This counts the ghosts on each cell. A wall counts as a crowd.
        /// For each way out of a cell, this counts the ghosts that come in by it in the next step.
        std::array<Plane, directions.size()> oncoming;
        Plane prices; ///< Meeting a ghost on a cell, or on the way out of it, costs this much.
        Plane costs;  ///< The cheapest way home from a cell costs the ghost that is being routed this much.
    };

    int oncoming(int step, Node from, Node to) const;
    /// This enters a ghost's route in the counts, or with a change of -1 takes it out again.
    void count(int ghost, int change);
    void reroute(int ghost, Random& random);
    void findCosts(const Agent& agent);
    Route cheapestRoute(const Agent& agent, Random& random) const;
    /// This raises the prices where the ghost collides. It returns whether it does.
    bool raisePrices(int ghost);
    void lowerPrices();

    Team m_team;
    Budget& m_budget;
    int m_deadline;
    int m_fewestSteps; ///< The slowest ghost needs this many steps alone.
    Raster m_raster;
    std::vector<Step> m_steps;
    std::vector<Route> m_routes;
    std::vector<int> m_collisionCounts;
    std::uint64_t m_reroutes = 0;
};

} // namespace boomoo
