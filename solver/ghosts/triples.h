#pragma once

#include "ghosts/team.h"

namespace boomoo {

/// This class raises a small team's bound to what any three of its ghosts need by themselves. That is most
/// often the answer, and three can be searched where four cannot.
class Triples {
public:
    explicit Triples(const Team& team);

    /// This goes on for about this much work, or until `enough` steps are proven.
    void raise(LowerBound& bound, int enough, std::uint64_t work, Budget& budget);

private:
    const Team& m_team;
    std::vector<std::array<int, 3>> m_untried;
};

} // namespace boomoo
