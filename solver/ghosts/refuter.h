#pragma once

#include "ghosts/crowd/negotiated_congestion.h"
#include "ghosts/crowd/sat_encoding.h"
#include "ghosts/portfolio.h"

namespace boomoo {

/// This class raises a crowd's bound step by step, by proving that some of its ghosts cannot keep it as a
/// deadline.
class Refuter {
public:
    Refuter(const Team& team, LowerBound& bound, Budget& budget)
        : m_team(team), m_bound(bound), m_budget(budget) {}

    /// This continues for about this much work, or until `best` meets the bound. It may replace `best` by
    /// routes that do. It throws `std::bad_alloc` if the maze is too large for the method.
    void run(Outcome& best, std::uint64_t work);

private:
    void rankGhosts(Outcome& best, std::uint64_t work);
    /// This raises the bound if the group cannot keep it, and returns the group's routes if it can.
    std::optional<Outcome> examineGroup(Outcome& best, std::uint64_t work, const Turn& turn);
    void setGroupSize(int size);

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    Random m_random{1};
    std::vector<int> m_ranking = std::vector<int>(m_team.size());
    int m_rankedFor = 0; ///< The ranking was made for this deadline.
    int m_size = 0; ///< The group is so many ghosts from the top of the ranking. With 0, they must be ranked.
    int m_sizeBefore = 0; ///< So many were found to keep the deadline.
    std::optional<NegotiatedCongestion> m_negotiation;
    std::optional<SatEncoding> m_formula;
};

} // namespace boomoo
