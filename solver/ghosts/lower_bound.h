#pragma once

#include <algorithm>
#include <atomic>

namespace boomoo {

/// It is proven that no plan for the team has fewer steps than this bound. Searches raise it as they go, so
/// it holds even if they are interrupted. What some of the team's ghosts need by themselves counts too.
/// One thread at a time may raise it, while others read it.
class LowerBound {
public:
    int steps() const { return m_steps; }
    void raise(int steps) { m_steps = std::max(m_steps.load(), steps); }

private:
    std::atomic<int> m_steps = 0;
};

} // namespace boomoo
