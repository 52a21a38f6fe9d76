#include "ghosts/crowd/move_order.h"

#include <algorithm>

namespace boomoo {

MoveOrder::MoveOrder(const Team& team, Budget& budget)
    : m_budget(budget),
      m_visits(&budget.memory),
      m_latest(team.graph.size(), -1, &budget.memory),
      m_trails(team.size()) {
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        add(ghost, team.agents[ghost].start);
    }
}

void MoveOrder::add(int ghost, Node to) {
    m_budget.work.spend();
    std::vector<int>& trail = m_trails[ghost];
    const int latest = m_latest[to] = kept(m_latest[to]);
    if (latest >= 0 && m_visits[latest].ghost == ghost) {
        for (; trail.back() != latest; trail.pop_back()) {
            m_visits[trail.back()].index = -1;
        }
        return;
    }
    m_latest[to] = static_cast<int>(m_visits.size());
    m_visits.push_back({ghost, static_cast<int>(trail.size()), to, latest});
    trail.push_back(m_latest[to]);
}

int MoveOrder::kept(int visit) const {
    while (visit >= 0 && m_visits[visit].index < 0) {
        visit = m_visits[visit].earlier;
    }
    return visit;
}

std::vector<Route> MoveOrder::routes() const {
    const int ghosts = static_cast<int>(m_trails.size());
    std::vector<Route> routes(ghosts);
    std::vector<int> indices(ghosts);
    std::vector<int> follows(ghosts); // Each entry is the ghost that must move for this one to move.
    for (std::uint32_t movers = 1; movers != 0;) {
        m_budget.work.spend(ghosts);
        movers = 0;
        for (int ghost = 0; ghost < ghosts; ++ghost) {
            const std::vector<int>& trail = m_trails[ghost];
            routes[ghost].push_back(m_visits[trail[indices[ghost]]].node);
            if (indices[ghost] + 1 < std::ssize(trail)) {
                const int before = kept(m_visits[trail[indices[ghost] + 1]].earlier);
                const int lead = before < 0 ? 1 : indices[m_visits[before].ghost] - m_visits[before].index;
                movers |= lead >= 0 ? 1U << ghost : 0;
                follows[ghost] = lead == 0 ? m_visits[before].ghost : ghost;
            }
        }
        // A ghost stays if the ghost that it follows stays. The ghosts of a full cycle are not removed, so
        // the cycle turns.
        for (std::uint32_t before = 0; before != movers;) {
            before = movers;
            for (int ghost = 0; ghost < ghosts; ++ghost) {
                movers &= (movers >> follows[ghost] & 1) != 0 ? ~0U : ~(1U << ghost);
            }
        }
        for (int ghost = 0; ghost < ghosts; ++ghost) {
            indices[ghost] += static_cast<int>(movers >> ghost & 1);
        }
    }
    return routes;
}

std::vector<Route> compacted(const Team& team, std::span<const Route> routes, Budget& budget) {
    MoveOrder order(team, budget);
    for (int step = 1, steps = stepsOf(routes); step <= steps; ++step) {
        for (int ghost = 0; ghost < team.size(); ++ghost) {
            if (nodeAt(routes[ghost], step) != nodeAt(routes[ghost], step - 1)) {
                order.add(ghost, routes[ghost][step]);
            }
        }
    }
    return order.routes();
}

} // namespace boomoo
