#pragma once

#include "ghosts/crowd/sat_encoding.h"
#include "ghosts/independence_detection.h"
#include "ghosts/packed_search.h"
#include "ghosts/portfolio.h"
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
        return m_groupsFit || m_formulaFits || m_statesFit ? nullptr : m_lackOfMemory;
    }

    /// This gives each method a turn of about this much work. `known` is the best plan so far, and the counts
    /// tell which ghosts are most in each other's way. It returns whether a plan is proven shortest.
    bool takeTurn(const Outcome& known, std::span<const int> collisionCounts, std::uint64_t work);

private:
    bool isOver() const { return m_best.meets(m_bound.steps()); }
    /// This runs a method unless all is done or `fits` is false, which it becomes if the memory runs out.
    void tryMethod(bool& fits, const std::function<void()>& method);
    void searchAllStates(std::uint64_t work);
    void searchGroups(std::uint64_t work);
    void decideBySat(std::span<const int> collisionCounts, std::uint64_t work);
    void addMostColliding(std::span<const int> collisionCounts);

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    Outcome m_best;
    bool m_hasCorridorsToCount = true;
    std::optional<PackedSearch> m_states;
    IndependenceDetection m_groups{m_team, m_bound, m_budget};
    Triples m_triples{m_team};
    std::vector<int> m_colliding;
    std::optional<SatEncoding> m_formula;
    std::exception_ptr m_lackOfMemory;
    bool m_statesFit = PackedSearch::fits(m_team);
    bool m_groupsFit = true;
    bool m_formulaFits = true;
};

} // namespace boomoo
