// Ghosts may collide, at a price. Each ghost that collides takes, in turn, its cheapest route given the
// others', and every collision that is found makes that node at that step dearer. Sooner or later the ghost
// that has a choice gives way to the one that has none. Chip routers call this negotiated congestion
// (McMurchie and Ebeling, 1995).
//
// A cheapest route takes one pass over nodes x steps.

#include "ghosts/crowd/negotiated_congestion.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

constexpr std::uint32_t beyondReach = 1U << 30;
constexpr std::uint32_t highestPrice = 1U << 12; // This keeps the sums far from overflowing.
constexpr std::int64_t mostSlots = 1 << 24;
constexpr int mostSteps = 1 << 15;
constexpr int slotsPerWork = 6;

} // namespace

NegotiatedCongestion::NegotiatedCongestion(const Team& team, int deadline, Budget& budget)
    : m_team(team),
      m_budget(budget),
      m_deadline(deadline),
      m_routes(team.size()),
      m_collisionCounts(team.size()),
      m_steps(&budget.memory) {
    for (int step = 0; step <= deadline; ++step) {
        budget.work.spend(team.graph.size() / slotsPerWork);
        m_steps.emplace_back(team.graph.size());
    }
}

bool NegotiatedCongestion::fits(const Team& team, int deadline) {
    return deadline < mostSteps && std::int64_t{deadline} * team.graph.size() < mostSlots;
}

bool NegotiatedCongestion::run(std::uint64_t work, Random& random) {
    std::vector<int> order(m_team.size());
    std::iota(order.begin(), order.end(), 0);
    for (const std::uint64_t end = m_budget.work.spent() + work; m_budget.work.spent() < end;) {
        random.shuffle(order);
        bool isLegal = true;
        for (const int ghost : order) {
            if (m_routes[ghost].empty() || raisePrices(ghost)) {
                isLegal = false;
                toggle(ghost);
                findCosts(m_team.agents[ghost]);
                m_routes[ghost] = cheapestRoute(m_team.agents[ghost], random);
                toggle(ghost);
            }
        }
        if (isLegal) {
            return true;
        }
    }
    return false;
}

void NegotiatedCongestion::toggle(int ghost) {
    for (std::size_t step = 0; step < m_routes[ghost].size(); ++step) {
        m_steps[step][m_routes[ghost][step]].ghosts ^= 1U << ghost;
    }
}

std::uint32_t NegotiatedCongestion::costVia(const Slot* before, const Slot* now, Node from, Node to) {
    const bool swaps = (before[to].ghosts & now[from].ghosts) != 0 && from != to;
    return before[from].cost + (swaps ? (now[from].price + now[to].price) / 2 : 0);
}

void NegotiatedCongestion::findCosts(const Agent& agent) {
    const int nodes = m_team.graph.size();
    for (Node node = 0; node < nodes; ++node) {
        m_steps[0][node].cost = node == agent.start ? 0 : beyondReach;
    }
    for (int step = 1; step <= m_deadline; ++step) {
        m_budget.work.spend(1 + nodes / slotsPerWork);
        const Slot* before = m_steps[step - 1].data();
        Slot* now = m_steps[step].data();
        for (Node node = 0; node < nodes; ++node) {
            std::uint32_t cost = beyondReach;
            // The second test is a cheap way to skip most nodes that the ghost cannot have reached yet.
            if (step + agent.distance[node] <= m_deadline &&
                step + agent.distance[node] >= agent.stepsAlone()) {
                for (const Node from : m_team.graph.options(node)) {
                    cost = std::min(cost, costVia(before, now, from, node));
                }
                cost += now[node].ghosts != 0 ? now[node].price : 0;
            }
            now[node].cost = cost;
        }
    }
}

Route NegotiatedCongestion::cheapestRoute(const Agent& agent, Random& random) const {
    Route route(m_deadline + 1, agent.goal);
    for (int step = m_deadline; step > 0; --step) {
        std::uint64_t best = UINT64_MAX;
        for (const Node from : m_team.graph.options(route[step])) {
            const std::uint64_t cost =
                costVia(m_steps[step - 1].data(), m_steps[step].data(), from, route[step]);
            if (const std::uint64_t rank = cost << 8 | random.below(256);
                rank < best) { // Chance decides between equals.
                best = rank;
                route[step - 1] = from;
            }
        }
    }
    return route;
}

bool NegotiatedCongestion::raisePrices(int ghost) {
    const Route& route = m_routes[ghost];
    bool collides = false;
    for (int step = 1; step <= m_deadline; ++step) {
        const Node from = route[step - 1];
        Slot& here = m_steps[step][route[step]];
        const std::uint32_t swappers = m_steps[step - 1][route[step]].ghosts & m_steps[step][from].ghosts;
        if (((here.ghosts | swappers) & ~(1U << ghost)) != 0) {
            here.price = std::min(here.price + 1, highestPrice);
            collides = true;
        }
    }
    m_collisionCounts[ghost] += collides ? 1 : 0;
    return collides;
}

} // namespace boomoo
