// This is a large neighbourhood search. A stretch of a plan is a problem of its own, and a much easier one,
// so methods that do badly on the whole do well on it.

#include "ghosts/crowd/shortcut.h"

#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/move_order.h"
#include "ghosts/crowd/negotiated_congestion.h"

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

constexpr int shortestStretch = 8;
constexpr int passesPerStretch = 40;
constexpr std::uint64_t mostWorkOfAPass = 20'000;

/// This finds routes that take fewer than so many steps, or returns none.
std::vector<Route> quicker(const Team& team, int steps, Random& random, Budget& budget) {
    std::vector<Route> routes;
    const int alone = team.slowest(team.starts());
    if (alone == steps) {
        return {};
    }
    if (random.percent(50)) {
        budget.work.within(std::uint64_t{12} * team.size() * steps,
                           [&] { routes = compacted(team, searchLacam(team, random, budget), budget); });
    }
    if (!routes.empty() && stepsOf(routes) < steps) {
        return routes;
    }
    const int deadline = steps - 1 - random.below(1 + (steps - alone) / 4);
    if (const std::uint64_t pass = NegotiatedCongestion::workOfAPass(team, deadline);
        pass <= mostWorkOfAPass) {
        NegotiatedCongestion negotiation(team, deadline, budget);
        if (negotiation.run(passesPerStretch * pass, random)) {
            return negotiation.routes();
        }
    }
    return {};
}

} // namespace

std::optional<std::vector<Route>> searchShortcut(const Team& team, const std::vector<Route>& routes,
                                                 Random& random, Budget& budget) {
    const int steps = stepsOf(routes);
    const int scale = shortestStretch << random.below(
                          std::max<int>(std::bit_width(static_cast<unsigned>(steps / shortestStretch)), 1));
    const int length = std::min(random.between(scale, 2 * scale), steps);
    // The ends of the plan get their share of the stretches too.
    const int first = std::clamp(random.between(-length / 2, steps - length / 2), 0, steps - length);

    std::vector<Distances> distances;
    distances.reserve(team.size());
    Team stretch{team.graph, team.pairTables, {}};
    for (const Route& route : routes) {
        const Node goal = nodeAt(route, first + length);
        stretch.agents.push_back(
            {nodeAt(route, first), goal, distances.emplace_back(team.graph.distancesTo(goal, budget))});
    }
    const std::vector<Route> shortcut = quicker(stretch, length, random, budget);
    if (shortcut.empty()) {
        return std::nullopt;
    }
    const int saved = length - stepsOf(shortcut);
    std::vector<Route> spliced(team.size(), Route(steps - saved + 1));
    for (int ghost = 0; ghost < team.size(); ++ghost) {
        for (int step = 0; step <= steps - saved; ++step) {
            const bool isAfter = step > first + length - saved;
            spliced[ghost][step] = step < first || isAfter
                                       ? nodeAt(routes[ghost], isAfter ? step + saved : step)
                                       : nodeAt(shortcut[ghost], step - first);
        }
    }
    return compacted(team, spliced, budget);
}

} // namespace boomoo
