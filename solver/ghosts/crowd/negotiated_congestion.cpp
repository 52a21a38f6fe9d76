// Ghosts may collide, at a price. Each ghost that collides takes, in turn, its cheapest route given the
// others', and every collision that is found makes that node at that step dearer. Sooner or later the ghost
// that has a choice gives way to the one that has none. Chip routers call this negotiated congestion
// (McMurchie and Ebeling, 1995).
//
// A cheapest route takes one pass over the nodes and steps at which the ghost can be.

#include "ghosts/crowd/negotiated_congestion.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

constexpr std::uint32_t beyondReach = 1U << 30;
constexpr std::uint32_t highestPrice = 1U << 12; // This keeps the sums far from overflowing.
constexpr std::int64_t mostSlots = 1 << 24;
constexpr int mostSteps = 1 << 15;
constexpr int slotsPerWork = 12;

} // namespace

NegotiatedCongestion::NegotiatedCongestion(const Team& team, int deadline, Budget& budget)
    : m_team(team),
      m_budget(budget),
      m_deadline(deadline),
      m_routes(team.size()),
      m_collisionCounts(team.size()),
      m_steps(&budget.memory),
      m_costs(&budget.memory),
      m_stays(team.size(), &budget.memory) {
    for (int step = 0; step <= deadline; ++step) {
        budget.work.spend(team.graph.size() / slotsPerWork);
        m_steps.emplace_back(team.graph.size());
        m_costs.emplace_back(team.graph.size());
    }
}

bool NegotiatedCongestion::fits(const Team& team, int deadline) {
    return deadline < mostSteps && std::int64_t{deadline} * team.graph.size() < mostSlots;
}

void NegotiatedCongestion::beginWith(std::span<const Route> routes, int step) {
    for (int ghost = 0; ghost < m_team.size(); ++ghost) {
        Route route = routes[ghost];
        route.resize(stepsOf(routes) + 1, Node{route.back()});
        std::vector<int> waits;
        for (int later = 1; later < std::ssize(route); ++later) {
            if (route[later] == route[later - 1]) {
                waits.push_back(later);
            }
        }
        m_budget.work.spend(1 + route.size() / slotsPerWork);
        if (const auto excess = std::ssize(route) - 1 - m_deadline; excess <= std::ssize(waits)) {
            std::ranges::stable_sort(waits, {}, [step](int wait) { return std::abs(wait - step); });
            for (const int wait : std::span(waits).first(excess)) {
                route[wait] = noNode;
            }
            std::erase(route, noNode);
            m_routes[ghost] = std::move(route);
            toggle(ghost);
        }
    }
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
                findCosts(ghost);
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

inline std::uint32_t NegotiatedCongestion::costVia(int step, Node from, Node to) const {
    const std::pmr::vector<Slot>& now = m_steps[step];
    const bool swaps = (m_steps[step - 1][to].ghosts & now[from].ghosts) != 0 && from != to;
    return m_costs[step - 1][from] + (swaps ? (now[from].price + now[to].price) / 2 : 0);
}

auto NegotiatedCongestion::staysOf(int ghost) -> const std::pmr::vector<Stay>& {
    std::pmr::vector<Stay>& stays = m_stays[ghost];
    if (!stays.empty()) {
        return stays;
    }
    const Agent& agent = m_team.agents[ghost];
    std::vector<bool> isListed(m_team.graph.size());
    const auto add = [&](Node node, int first) {
        if (!isListed[node] && first + agent.distance[node] <= m_deadline) {
            isListed[node] = true;
            Stay& stay = stays.emplace_back(
                Stay{node, first, m_deadline - agent.distance[node], {node, node, node, node}});
            std::ranges::copy(m_team.graph.neighbours(node), stay.neighbours.begin());
        }
    };
    add(agent.start, 0);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows while it is read.
    for (std::size_t next = 0; next < stays.size(); ++next) {
        m_budget.work.spend();
        for (const Node neighbour : m_team.graph.neighbours(stays[next].node)) {
            add(neighbour, stays[next].first + 1);
        }
    }
    return stays;
}

void NegotiatedCongestion::findCosts(int ghost) {
    const std::span<const Stay> stays = staysOf(ghost);
    std::ranges::fill(m_costs[0], beyondReach);
    m_costs[0][stays.front().node] = 0;
    for (int step = 1; step <= m_deadline; ++step) {
        std::ranges::fill(m_costs[step], beyondReach);
        const std::uint32_t* before = m_costs[step - 1].data();
        std::uint32_t* costs = m_costs[step].data();
        const Slot* slotsBefore = m_steps[step - 1].data();
        const Slot* slots = m_steps[step].data();
        auto stay = stays.begin();
        for (; stay != stays.end() && stay->first <= step; ++stay) {
            if (step > stay->last) {
                continue;
            }
            const Node node = stay->node;
            std::uint32_t cost = before[node];
            // A swap needs a ghost that has just left this node.
            if ((slotsBefore[node].ghosts & ~slots[node].ghosts) == 0) {
                for (const Node from : stay->neighbours) {
                    cost = std::min(cost, before[from]);
                }
            } else {
                for (const Node from : stay->neighbours) {
                    cost = std::min(cost, costVia(step, from, node));
                }
            }
            costs[node] = cost + (slots[node].ghosts != 0 ? slots[node].price : 0);
        }
        m_budget.work.spend(1 + (stay - stays.begin() + m_team.graph.size() / 16) / slotsPerWork);
    }
}

Route NegotiatedCongestion::cheapestRoute(const Agent& agent, Random& random) const {
    Route route(m_deadline + 1, agent.goal);
    for (int step = m_deadline; step > 0; --step) {
        std::uint64_t best = UINT64_MAX;
        std::uint64_t chance = std::uint64_t{1} * random.below(1 << 30) << 6;
        for (const Node from : m_team.graph.options(route[step])) {
            // Chance decides between equals.
            const std::uint64_t rank =
                std::uint64_t{costVia(step, from, route[step])} << 6 | (chance >>= 6) % 64;
            if (rank < best) {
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
