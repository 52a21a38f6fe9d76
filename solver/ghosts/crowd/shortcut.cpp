// This is a large neighbourhood search. A stretch of a plan is a problem of its own, and a much easier one,
// so LaCAM can do well on it where it does badly on the whole.

#include "ghosts/crowd/shortcut.h"

#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/move_order.h"

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

constexpr int shortestStretch = 8;
constexpr int workPerMove = 12;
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
    std::vector<Route> shortcut;
    if (stretch.slowest(stretch.starts()) < length) {
        budget.work.within(std::uint64_t{workPerMove} * team.size() * length, [&] {
            shortcut = compacted(stretch, searchLacam(stretch, random, budget), budget);
        });
    }
    if (shortcut.empty() || stepsOf(shortcut) >= length) {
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
