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
constexpr int mostSlotsToNegotiate = 20'000;
constexpr int slotsPerWorkOfATry = 4; // This lets every ghost be rerouted a few times.

/// This finds routes that take fewer steps than those that are known, or returns none.
std::vector<Route> quicker(const Team& team, std::span<const Route> known, Random& random, Budget& budget) {
    const int steps = stepsOf(known);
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
    if (const std::int64_t slots = std::int64_t{steps} * team.graph.size(); slots <= mostSlotsToNegotiate) {
        NegotiatedCongestion negotiation(team, steps - 1 - random.below(1 + (steps - alone) / 8), budget);
        negotiation.beginWith(known, random.below(steps));
        if (negotiation.run(slots * team.size() / slotsPerWorkOfATry, random)) {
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
    std::vector<Route> known;
    for (const Route& route : routes) {
        Route& part = known.emplace_back(length + 1);
        for (int step = 0; step <= length; ++step) {
            part[step] = nodeAt(route, first + step);
        }
        const Node goal = nodeAt(route, first + length);
        stretch.agents.push_back(
            {nodeAt(route, first), goal, distances.emplace_back(team.graph.distancesTo(goal, budget))});
    }
    const std::vector<Route> shortcut = quicker(stretch, known, random, budget);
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
