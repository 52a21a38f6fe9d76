#pragma once

#include "core/random.h"
#include "ghosts/team.h"

namespace boomoo {

/// Looks for a plan of a given number of steps by untangling routes that collide. It can find one, but can
/// never show that there is none.
class NegotiatedCongestion {
public:
    /// Every ghost must be able to get home alone by the deadline.
    NegotiatedCongestion(const Team& team, int deadline, Budget& budget);

    /// Whether the tables for such a deadline are small enough to be worth trying.
    static bool fits(const Team& team, int deadline);

    /// Goes on for about this much work. Returns whether the routes are legal.
    bool run(std::uint64_t work, Random& random);

    const std::vector<Route>& routes() const { return m_routes; }

    /// How often each ghost has been found in a collision.
    const std::vector<int>& blame() const { return m_blame; }

private:
    /// A node at a step.
    struct Slot {
        std::uint32_t ghosts = 0; ///< One bit each.
        std::uint32_t price = 1;  ///< Of colliding here, or of a swap that ends here.
        std::uint32_t cost = 0;   ///< Of the cheapest way here, for the ghost that is being routed.
    };

    /// Enters a ghost's route in the slots, or takes it out again.
    void toggle(int ghost);
    static std::uint32_t costVia(const Slot* before, const Slot* now, Node from, Node to);
    void findCosts(const Agent& agent);
    Route cheapestRoute(const Agent& agent, Random& random) const;
    /// Raises the prices where the ghost collides. Returns whether it does.
    bool raisePrices(int ghost);

    const Team& m_team;
    Budget& m_budget;
    int m_deadline;
    std::vector<Route> m_routes;
    std::vector<int> m_blame;
    std::pmr::vector<std::pmr::vector<Slot>> m_steps; ///< By step and node.
};

} // namespace boomoo
