// There is a variable for each ghost, node and step at which the ghost could be there and still be home in
// time. The clauses say:
//
// - a ghost that is somewhere was there, or next to it, a step before;
// - it is there, or next to it, a step later, which is not needed but shortens the proofs;
// - two ghosts are not on one node, through a chain of "somebody so far is here";
// - a passage is used in one direction at a time, which rules out swaps.
//
// That each ghost is home at the deadline is only assumed. Any plan satisfies all this, and from any solution
// a plan can be read, backwards from the goals; that a ghost may be in several places at once only wastes
// room. A later deadline adds variables and clauses, and switches off those that held for the last one alone,
// so all that the solver has learnt still holds.

#include "ghosts/crowd/sat_encoding.h"

#include <algorithm>

namespace boomoo {
namespace {

/// Past these limits the solver would hardly finish, and would be slow to stop.
constexpr std::int64_t mostPlaces = 400'000;
constexpr std::int64_t mostNodeSteps = 8'000'000;

} // namespace

SatEncoding::SatEncoding(Team team, Budget& budget)
    : m_team(std::move(team)),
      m_budget(budget),
      m_sat(budget),
      m_places(&budget.memory),
      m_shared(&budget.memory) {
    for (const Agent& agent : m_team.agents) {
        m_fromStart.push_back(m_team.graph.distancesTo(agent.start, budget));
    }
}

SatEncoding::Verdict SatEncoding::decide(int deadline, std::uint64_t work) {
    const Turn turn(m_budget.work, work);
    if (deadline > m_horizon) {
        extendTo(deadline);
    }
    const std::optional<bool> isPossible = m_sat.solve(m_isKept, turn.left());
    if (isPossible.value_or(false)) {
        readRoutes(deadline);
    }
    return !isPossible ? Verdict::Undecided : *isPossible ? Verdict::Possible : Verdict::Impossible;
}

int SatEncoding::place(int ghost, Node node, int step) const {
    const std::pmr::vector<int>& variables = m_places[ghost * m_team.graph.size() + node];
    const int index = step - m_fromStart[ghost][node];
    return index >= 0 && index < std::ssize(variables) ? variables[index] : 0;
}

void SatEncoding::extendTo(int deadline) {
    const int nodes = m_team.graph.size();
    std::int64_t places = 0;
    for (int ghost = 0; ghost < m_team.size(); ++ghost) {
        for (Node node = 0; node < nodes; ++node) {
            places +=
                std::max(0, deadline + 1 - m_fromStart[ghost][node] - m_team.agents[ghost].distance[node]);
        }
        m_budget.work.spend(nodes / 16);
    }
    if (places > mostPlaces || std::int64_t{nodes} * std::max(deadline, m_team.size()) > mostNodeSteps) {
        throw OverLimit();
    }
    m_places.resize(m_team.size() * nodes);
    for (int step = 0; step <= deadline; ++step) {
        if (step == std::ssize(m_shared)) {
            m_shared.emplace_back(nodes);
        }
        m_budget.work.spend(m_team.size() * nodes / 16);
        for (Node node = 0; node < nodes; ++node) {
            for (int ghost = 0; ghost < m_team.size(); ++ghost) {
                const int arrival = step + m_team.agents[ghost].distance[node];
                if (m_fromStart[ghost][node] <= step && arrival > m_horizon && arrival <= deadline) {
                    addPlace(ghost, node, step);
                }
            }
        }
    }
    if (m_isKept != 0) {
        m_sat.add({-m_isKept});
    }
    m_isKept = m_sat.newVariable();
    for (int ghost = 0; ghost < m_team.size(); ++ghost) {
        addWaysOn(ghost, deadline);
    }
    m_horizon = deadline;
}

void SatEncoding::addWaysOn(int ghost, int deadline) {
    const Agent& agent = m_team.agents[ghost];
    m_sat.add({-m_isKept, place(ghost, agent.goal, deadline)});
    for (Node node = 0; node < m_team.graph.size(); ++node) {
        // With less than two steps to spare, a ghost has ways on that only a later deadline opens.
        const int lastStep = deadline - agent.distance[node];
        const int firstNew = std::max(m_fromStart[ghost][node], m_horizon - agent.distance[node] - 1);
        for (int step = firstNew; step <= std::min(lastStep, deadline - 1); ++step) {
            std::vector<int> goesOn{-place(ghost, node, step), step + 2 > lastStep ? -m_isKept : 0};
            for (const Node to : m_team.graph.options(node)) {
                goesOn.push_back(place(ghost, to, step + 1));
            }
            std::erase(goesOn, 0);
            m_sat.add(goesOn);
        }
    }
}

void SatEncoding::addPlace(int ghost, Node node, int step) {
    const int here = m_sat.newVariable();
    m_places[ghost * m_team.graph.size() + node].push_back(here);
    if (step == 0) {
        m_sat.add({here});
        return;
    }
    std::vector<int> cameFrom{-here};
    for (const Node from : m_team.graph.options(node)) {
        const int before = place(ghost, from, step - 1);
        if (before != 0) {
            cameFrom.push_back(before);
        }
        if (before != 0 && from != node) {
            int& upwards = shared(from, node, step);
            upwards = upwards != 0 ? upwards : m_sat.newVariable();
            m_sat.add({-before, -here, from < node ? upwards : -upwards});
        }
    }
    m_sat.add(cameFrom);
    if (int& taken = shared(node, node, step); taken == 0) {
        taken = here;
    } else {
        const int either = m_sat.newVariable();
        m_sat.add({-taken, -here});
        m_sat.add({-taken, either});
        m_sat.add({-here, either});
        taken = either;
    }
}

void SatEncoding::readRoutes(int deadline) {
    m_routes.clear();
    for (int ghost = 0; ghost < m_team.size(); ++ghost) {
        Route& route = m_routes.emplace_back(deadline + 1, m_team.agents[ghost].goal);
        for (int step = deadline - 1; step >= 0; --step) {
            route[step] = *std::ranges::find_if(m_team.graph.options(route[step + 1]), [&](Node node) {
                return place(ghost, node, step) != 0 && m_sat.holds(place(ghost, node, step));
            });
        }
    }
}

int& SatEncoding::shared(Node from, Node to, int step) {
    // A passage is filed under its first node, from which it leads to the right or down.
    const Cell way = m_team.graph.cell(std::max(from, to)) - m_team.graph.cell(std::min(from, to));
    return m_shared[step][std::min(from, to)][way.column + 2 * way.row];
}

} // namespace boomoo
