// Ghosts may collide, at a price. Each ghost that collides takes, in turn, its cheapest route given the
// others', and every collision that is found makes that cell at that step dearer. Sooner or later the ghost
// that has a choice gives way to the one that has none. Chip routers call this negotiated congestion
// (McMurchie and Ebeling, 1995).
//
// Two ghosts that have time to spare would only meet there a step later, so the cell also gets a little
// dearer at the steps around. All prices fall slowly, so that collisions which have been settled are
// forgotten.
//
// A cheapest route takes one pass over the cells and the steps.
#include "ghosts/crowd/negotiated_congestion.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

// With these limits, a cost plus the price of a wall fits in 16 bits.
constexpr std::int16_t highestCost = (1 << 14) - 1;
constexpr std::int16_t highestPrice = 1 << 9;
constexpr std::int16_t crowdOfAWall = 1 << 5;

constexpr std::int16_t lowestPrice = 1;
constexpr int riseAtACollision = 8;
constexpr int riseAroundIt = 1;
constexpr int reroutesPerFall = 300;

constexpr std::int64_t mostSlots = 1 << 22;
constexpr int cellsPerWork = 100;
constexpr int fewestPasses = 8;

int workOfAStep(const Raster& raster) {
    return 1 + raster.size() / cellsPerWork;
}

void raise(std::int16_t& price, int rise) {
    price = static_cast<std::int16_t>(std::min<int>(price + rise, highestPrice));
}

} // namespace

NegotiatedCongestion::NegotiatedCongestion(Team team, int deadline, Budget& budget)
    : m_team(std::move(team)),
      m_budget(budget),
      m_deadline(deadline),
      m_fewestSteps(m_team.slowest(m_team.starts())),
      m_raster(m_team.graph),
      m_routes(m_team.size()),
      m_collisionCounts(m_team.size()) {
    const auto plane = [&](std::int16_t value) { return Plane(m_raster.size(), value, &budget.memory); };
    Plane ghosts = plane(crowdOfAWall);
    Plane prices = plane(highestPrice);
    for (Node node = 0; node < m_team.graph.size(); ++node) {
        ghosts[m_raster.indexOf(node)] = 0;
        prices[m_raster.indexOf(node)] = lowestPrice;
    }
    for (int step = 0; step <= deadline; ++step) {
        budget.work.spend(4 * workOfAStep(m_raster));
        m_steps.push_back({{ghosts, &budget.memory},
                           {plane(0), plane(0), plane(0), plane(0)},
                           {prices, &budget.memory},
                           plane(highestCost)});
    }
}

std::uint64_t NegotiatedCongestion::workOfAPass(const Team& team, int deadline) {
    return std::uint64_t{1} * team.size() * deadline * workOfAStep(Raster(team.graph));
}

bool NegotiatedCongestion::fits(const Team& team, int deadline) {
    return std::int64_t{deadline} * Raster(team.graph).size() <= mostSlots;
}

bool NegotiatedCongestion::pays(const Team& team, int deadline, std::uint64_t work) {
    return fits(team, deadline) && fewestPasses * workOfAPass(team, deadline) <= work;
}

bool NegotiatedCongestion::run(std::uint64_t work, Random& random) {
    std::vector<int> order(m_team.size());
    std::iota(order.begin(), order.end(), 0);
    for (const Turn turn(m_budget.work, work); turn.left() > 0;) {
        random.shuffle(order);
        const std::uint64_t before = m_reroutes;
        for (const int ghost : order) {
            if (m_routes[ghost].empty() || raisePrices(ghost)) {
                reroute(ghost, random);
            }
        }
        if (m_reroutes == before) {
            return true;
        }
    }
    return false;
}

inline int NegotiatedCongestion::oncoming(int step, Node from, Node to) const {
    const int ghosts = m_steps[step].oncoming[m_raster.wayOf(from, to)][m_raster.indexOf(from)];
    return from == to ? 0 : ghosts;
}

void NegotiatedCongestion::count(int ghost, int change) {
    const Route& route = m_routes[ghost];
    for (int step = 1; step < std::ssize(route); ++step) {
        const int index = m_raster.indexOf(route[step]);
        std::int16_t& here = m_steps[step].ghosts[index];
        std::int16_t& coming =
            m_steps[step - 1].oncoming[m_raster.wayOf(route[step], route[step - 1])][index];
        here = static_cast<std::int16_t>(here + change);
        coming = static_cast<std::int16_t>(coming + (route[step] == route[step - 1] ? 0 : change));
    }
}

void NegotiatedCongestion::reroute(int ghost, Random& random) {
    count(ghost, -1);
    findCosts(m_team.agents[ghost]);
    m_routes[ghost] = cheapestRoute(m_team.agents[ghost], random);
    count(ghost, 1);
    if (++m_reroutes % reroutesPerFall == 0) {
        lowerPrices();
    }
}

void NegotiatedCongestion::findCosts(const Agent& agent) {
    std::ranges::fill(m_steps.back().costs, highestCost);
    m_steps.back().costs[m_raster.indexOf(agent.goal)] = 0;
    const int width = m_raster.width();
    const int end = m_raster.size() - width;
    for (int step = m_deadline - 1; step > 0; --step) {
        Step& now = m_steps[step];
        const Plane& later = m_steps[step + 1].costs;

        // The compiler does eight cells at once, as long as this loop has no branch and stays within 16 bits.
        for (int index = width; index < end; ++index) {
            const auto plus = [&](std::int16_t cost, const Plane& ghosts) {
                return static_cast<std::int16_t>(cost + ghosts[index] * now.prices[index]);
            };
            const auto least = [](std::int16_t a, std::int16_t b) { return a < b ? a : b; };
            const std::int16_t vertical = least(plus(later[index - width], now.oncoming[0]),
                                                plus(later[index + width], now.oncoming[1]));
            const std::int16_t sideways =
                least(plus(later[index - 1], now.oncoming[2]), plus(later[index + 1], now.oncoming[3]));
            now.costs[index] =
                least(plus(least(later[index], least(vertical, sideways)), now.ghosts), highestCost);
        }
        m_budget.work.spend(workOfAStep(m_raster));
    }
}

Route NegotiatedCongestion::cheapestRoute(const Agent& agent, Random& random) const {
    Route route(m_deadline + 1, agent.start);
    for (int step = 0; step < m_deadline; ++step) {
        const Node from = route[step];
        const int price = m_steps[step].prices[m_raster.indexOf(from)];
        // Chance decides between equals, which spreads the ghosts over the time that they have to spare.
        constexpr int bitsOfChance = 6;
        int chance = random.below(1 << 5 * bitsOfChance);
        int best = INT32_MAX;
        for (const Node to : m_team.graph.options(from)) {
            const int cost = m_steps[step + 1].costs[m_raster.indexOf(to)] + oncoming(step, from, to) * price;
            // The highest cost can also stand for a dear way home, so it does not tell that there is none.
            const bool isInTime = step + agent.distance[to] < m_deadline;
            const int rank = isInTime ? cost << bitsOfChance | chance % (1 << bitsOfChance) : INT32_MAX;
            route[step + 1] = rank < best ? to : route[step + 1];
            best = std::min(best, rank);
            chance >>= bitsOfChance;
        }
    }
    return route;
}

bool NegotiatedCongestion::raisePrices(int ghost) {
    const Route& route = m_routes[ghost];
    const int around = (m_deadline - m_fewestSteps) / 2;
    bool collides = false;
    for (int step = 0; step < m_deadline; ++step) {
        const int index = m_raster.indexOf(route[step]);
        if (m_steps[step].ghosts[index] > 1 || oncoming(step, route[step], route[step + 1]) > 0) {
            for (int other = std::max(step - around, 0); other <= std::min(step + around, m_deadline);
                 ++other) {
                raise(m_steps[other].prices[index], other == step ? riseAtACollision : riseAroundIt);
            }
            m_budget.work.spend(around / 16);
            collides = true;
        }
    }
    m_budget.work.spend(1 + m_deadline / 32);
    m_collisionCounts[ghost] += collides ? 1 : 0;
    return collides;
}

void NegotiatedCongestion::lowerPrices() {
    for (Step& step : m_steps) {
        for (Node node = 0; node < m_team.graph.size(); ++node) {
            std::int16_t& price = step.prices[m_raster.indexOf(node)];
            price = static_cast<std::int16_t>(lowestPrice + (price - lowestPrice) * 7 / 8);
        }
    }
}

} // namespace boomoo
