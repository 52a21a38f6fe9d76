#pragma once

#include "core/random.h"
#include "ghosts/team.h"

namespace boomoo {

/// This class looks for a plan of a given number of steps by rerouting the ghosts that collide. It can find a
/// plan, but can never show that there is none.
class NegotiatedCongestion {
public:
    /// Every ghost must be able to get home alone by the deadline.
    NegotiatedCongestion(const Team& team, int deadline, Budget& budget);

    /// This tells whether the tables for such a deadline are small enough to be worth trying.
    static bool fits(const Team& team, int deadline);

    /// This begins from legal routes that take more steps, and not from nothing. Each ghost skips the waits
    /// that lie
    /// nearest to a step.
    void beginWith(std::span<const Route> routes, int step);

    /// This continues for about this much work. It returns whether the routes are legal.
    bool run(std::uint64_t work, Random& random);

    const std::vector<Route>& routes() const { return m_routes; }

    /// This counts how often each ghost has been found in a collision.
    const std::vector<int>& collisionCounts() const { return m_collisionCounts; }

private:
    /// A slot is a node at a step.
    struct Slot {
        std::uint32_t ghosts = 0; ///< Each ghost has one bit.
        std::uint32_t price = 1;  ///< A collision here, or a swap that ends here, costs this much.
    };

    /// A ghost can be on this node from the first of these steps to the last, and still be home in time.
    struct Stay {
        Node node;
        int first;
        int last;
        std::array<Node, directions.size()>
            neighbours; ///< The node itself stands in for those that it lacks.
    };

    /// This enters a ghost's route in the slots, or takes it out again.
    void toggle(int ghost);
    std::uint32_t costVia(int step, Node from, Node to) const;
    const std::pmr::vector<Stay>& staysOf(int ghost);
    void findCosts(int ghost);
    Route cheapestRoute(const Agent& agent, Random& random) const;
    /// This raises the prices where the ghost collides. It returns whether it does.
    bool raisePrices(int ghost);

    const Team& m_team;
    Budget& m_budget;
    int m_deadline;
    std::vector<Route> m_routes;
    std::vector<int> m_collisionCounts;
    std::pmr::vector<std::pmr::vector<Slot>> m_steps; ///< The indices are the step, then the node.
    /// Each slot has the cost of the cheapest way there for the ghost that is being routed.
    std::pmr::vector<std::pmr::vector<std::uint32_t>> m_costs;
    std::pmr::vector<std::pmr::vector<Stay>> m_stays; ///< Each ghost's are in order of their first steps.
};

} // namespace boomoo
