#pragma once

#include "ghosts/crowd/sat.h"
#include "ghosts/team.h"

namespace boomoo {

/// This class asks a SAT solver whether the ghosts can all be home after a given number of steps. What it
/// learns on one question helps with the next.
class SatEncoding {
public:
    enum class Verdict { Possible, Impossible, Undecided };

    SatEncoding(Team team, Budget& budget);

    /// This gives up after about this much work. Each ghost must be able to keep the deadline alone, and no
    /// earlier question may have had a later one. It
    /// throws `std::bad_alloc` if the formula would be too large to be of use.
    Verdict decide(int deadline, std::uint64_t work);

    /// The routes are valid after the verdict `Possible`.
    const std::vector<Route>& routes() const { return m_routes; }

private:
    /// This returns the variable that says that a ghost is on a node at a step, or 0 if there is none.
    int place(int ghost, Node node, int step) const;
    void extendTo(int deadline);
    void addPlace(int ghost, Node node, int step);
    /// This adds the clauses that hold only for the newest deadline, or that it changes.
    void addWaysOn(int ghost, int deadline);
    void readRoutes(int deadline);

    /// This returns the variable that all ghosts share for a passage at a step, or for a node if `from` is
    /// `to`. It is 0 at first.
    int& shared(Node from, Node to, int step);

    Team m_team;
    Budget& m_budget;
    Sat m_sat;
    std::vector<Distances> m_fromStart;
    int m_horizon = -1; ///< The formula reaches to this deadline.
    int m_isKept = 0;   ///< This variable says that the ghosts are home by then.
    /// For each ghost and node, this lists a variable for every step from the first at which the ghost can be
    /// there.
    std::pmr::vector<std::pmr::vector<int>> m_places;
    /// The indices are the step, then the node.
    std::pmr::vector<std::pmr::vector<std::array<int, 3>>> m_shared;
    std::vector<Route> m_routes;
};

} // namespace boomoo
