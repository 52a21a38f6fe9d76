#pragma once

#include "ghosts/independence_detection.h"
#include "ghosts/packed_search.h"
#include "ghosts/portfolio.h"
#include "ghosts/refuter.h"
#include "ghosts/triples.h"

namespace boomoo {

/// This class raises the lower bound, and may find a plan that meets it. A method that runs out of memory
/// drops out.
class Prover {
public:
    Prover(const Team& team, LowerBound& bound, Budget& budget)
        : m_team(team), m_bound(bound), m_budget(budget) {}

    /// The outcome has routes once some meet the bound.
    const Outcome& best() const { return m_best; }
    /// If no method is left, this is the exception that ended the last. Its type tells whether the limit or
    /// the computer refused.
    std::exception_ptr exhaustion() const {
        return m_groupsFit || m_refuter || m_statesFit ? nullptr : m_lackOfMemory;
    }

    /// This shares about this much work among the methods. `known` is the best plan so far. It returns
    /// whether a plan is proven shortest.
    bool takeTurn(const Outcome& known, std::uint64_t work);

private:
    bool isOver() const { return m_best.meets(m_bound.steps()); }
    /// This runs a method unless all is done. It returns false if the memory runs out.
    bool tryMethod(const std::function<void()>& method);

    void searchAllStates(std::uint64_t work);
    void searchGroups(std::uint64_t work);

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    Outcome m_best;
    bool m_hasBegun = false;
    std::optional<PackedSearch> m_states;
    IndependenceDetection m_groups{m_team, m_bound, m_budget};
    Triples m_triples{m_team};
    std::optional<Refuter> m_refuter{std::in_place, m_team, m_bound, m_budget};
    std::exception_ptr m_lackOfMemory;
    bool m_statesFit = PackedSearch::fits(m_team);
    bool m_groupsFit = true;
};

} // namespace boomoo
