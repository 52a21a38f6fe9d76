#pragma once

#include "ghosts/crowd/negotiated_congestion.h"

namespace boomoo {

/// This class negotiates for ever shorter plans. It aims at each new bound once, then well below the best
/// plan while that succeeds, and at last just one step below it.
class Descent {
public:
    Descent(const Team& team, Budget& budget) : m_team(team), m_budget(budget) {}

    /// This continues for up to about this much work, and returns routes of fewer than `steps` steps as soon
    /// as it has some. It does nothing if that work is too little for a floor so large.
    std::optional<std::vector<Route>> run(int steps, int bound, std::uint64_t work, Random& random);

private:
    int nextDeadline(int steps, int bound) const;
    const Team& m_team;
    Budget& m_budget;
    int m_triedBound = 0; ///< This bound has had its try.
    int m_missed = 0;     ///< The last try that was given up had this deadline.
    std::optional<NegotiatedCongestion> m_try;
    std::uint64_t m_workLeft = 0; ///< The try is given up after this much more work.
};

} // namespace boomoo
