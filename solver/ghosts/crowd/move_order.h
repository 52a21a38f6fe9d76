#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// A move order is a plan without times. It says where each ghost goes, and in which order the ghosts pass
/// each node. This is a temporal plan graph (Hönig and others, 2016).
///
/// It drops each round trip from a node that nobody else has used meanwhile, and then makes every move as
/// early as that order allows. Both take time linear in the moves.
class MoveOrder {
public:
    MoveOrder(const Team& team, Budget& budget);

    /// Moves must be added in the order in which they are made. Those of one step may come in any order.
    void add(int ghost, Node to);

    std::vector<Route> routes() const;

private:
    struct Visit {
        int ghost;
        int index; ///< This is its place in the ghost's trail, or -1 once it is dropped.
        Node node;
        int earlier; ///< This is the previous visit to that node, or -1.
    };

    /// This returns the visit itself, or the latest before it that has not been dropped.
    int kept(int visit) const;

    Budget& m_budget;
    std::pmr::vector<Visit> m_visits;
    std::pmr::vector<int> m_latest;         ///< This holds the latest visit to each node.
    std::vector<std::vector<int>> m_trails; ///< Each ghost's trail is the list of its visits.
};

/// The result has the same moves without the round trips, and takes no more steps.
std::vector<Route> compacted(const Team& team, std::span<const Route> routes, Budget& budget);

} // namespace boomoo
