#pragma once

#include <algorithm>

namespace boomoo {

/// It is proven that no plan for the team has fewer steps than this bound. Searches raise it as they go, so
/// it holds even if they are interrupted. What some of the team's ghosts need by themselves counts too.
class LowerBound {
public:
    int steps() const { return m_steps; }
    void raise(int steps) { m_steps = std::max(m_steps, steps); }

private:
    int m_steps = 0;
};

} // namespace boomoo
