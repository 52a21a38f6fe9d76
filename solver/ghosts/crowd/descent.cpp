#include "ghosts/crowd/descent.h"

#include "ghosts/crowd/move_order.h"

#include <algorithm>

namespace boomoo {
namespace {

constexpr int passesPerTry = 200;

} // namespace

int Descent::nextDeadline(int steps, int bound) const {
    if (bound != m_triedBound) {
        return bound; // Most often the bound is the answer.
    }
    const int low = m_missed < steps ? std::max(m_missed, bound) : bound;
    // A first plan can be many times too long, and a late deadline makes each pass dear.
    return std::min(steps - std::max((steps - low) / 4, 1), 2 * low);
}

std::optional<std::vector<Route>> Descent::run(int steps, int bound, std::uint64_t work, Random& random) {
    for (const Turn turn(m_budget.work, work); turn.left() > 0;) {
        if (!m_try || m_try->deadline() >= steps || m_try->deadline() < bound) {
            m_try.reset();
            const int deadline = nextDeadline(steps, bound);
            if (!NegotiatedCongestion::pays(m_team, deadline, work)) {
                break;
            }
            m_try.emplace(m_team, deadline, m_budget);
            m_triedBound = bound;
            m_workLeft = deadline == steps - 1
                             ? UINT64_MAX
                             : passesPerTry * NegotiatedCongestion::workOfAPass(m_team, deadline);
        }
        const std::uint64_t share = std::min(m_workLeft, turn.left());
        if (m_try->run(share, random)) {
            return compacted(m_team, m_try->routes(), m_budget);
        }
        m_workLeft -= share;
        if (m_workLeft == 0) {
            m_missed = m_try->deadline();
            m_try.reset();
        }
    }
    return std::nullopt;
}

} // namespace boomoo
