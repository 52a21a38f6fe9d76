#pragma once

#include "core/random.h"
#include "ghosts/team.h"

namespace boomoo {

/// PIBT proposes one legal step for all ghosts, in which each heads for its goal and pushes those in its way.
class Pibt {
public:
    Pibt(const Team& team, Random& random, Budget& budget);

    /// Ghosts choose in `order`, and the first of them take the nodes in `forced`. The result is where all
    /// end up, or is empty if no legal step was found. It is valid until the next call.
    std::span<const Node> step(std::span<const Node> state, std::span<const int> order,
                               std::span<const Node> forced);

private:
    static constexpr std::int16_t nobody = -1;

    bool claim(int ghost, Node node);
    bool push(int ghost);
    int partnerToPass(int ghost, Node ahead);
    bool mustPass(int pusher, int pushed, Node behind, Node ahead);
    bool canBackOut(Node from, Node into);

    /// This tells where a ghost that comes to `node` from `behind` can go next: the only way, or `noNode` for
    /// none, or `junction` for several. A dead end whose ghost is home does not count.
    Node wayOn(Node behind, Node node);
    static constexpr Node junction = -2;

    int distance(int ghost, Node node) const { return m_team.agents[ghost].distance[node]; }

    const Team& m_team;
    Random& m_random;
    Budget& m_budget;
    std::span<const Node> m_now;
    std::vector<Node> m_next;
    std::pmr::vector<std::int16_t> m_standing; ///< This names the ghost on each node.
    std::pmr::vector<std::int16_t> m_arriving;
};

} // namespace boomoo
