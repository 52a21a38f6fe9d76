// This depth-first search makes a state's successors one at a time, and only when it comes back for another
// (LaCAM; Okumura, 2023). The first is whatever `Pibt` proposes. Later ones force the move of one ghost, then
// of two, and so on, so in the end every successor is tried and no plan is missed. The ghost that has been
// away from its goal for longest chooses first; or, in some searches, the one that has farthest to go.

#include "ghosts/crowd/lacam.h"

#include "ghosts/crowd/pibt.h"
#include "ghosts/state_table.h"

#include <algorithm>
#include <numeric>

namespace boomoo {
namespace {

struct Configuration {
    StateTable::Id parent;
    int forcedGhosts = 0;
    std::uint64_t choice = 0; ///< This numbers the ways to force that many ghosts.
    std::array<std::uint16_t, GhostMaze::maxGhosts> stepsAway{};
};

/// This returns the moves to force on this try, and advances the visit to its next try.
std::vector<Node> nextForcing(const Team& team, std::span<const Node> state, std::span<const int> order,
                              Configuration& visit) {
    std::vector<Node> forced;
    std::uint64_t rest = visit.choice++;
    bool isLast = true;
    for (const int ghost : order.first(visit.forcedGhosts)) {
        const std::span<const Node> options = team.graph.options(state[ghost]);
        // Staying comes last.
        forced.push_back(options[(rest + 1) % options.size()]);
        isLast = isLast && forced.back() == state[ghost];
        rest /= options.size();
    }
    if (isLast) {
        ++visit.forcedGhosts;
        visit.choice = 0;
    }
    return forced;
}

} // namespace

std::vector<Route> searchLacam(const Team& team, Random& random, Budget& budget) {
    Pibt pibt(team, random, budget);
    StateTable table(team.size(), team.graph.size(), budget);
    BlockVector<Configuration> visits(budget.memory);
    std::vector<Node> state = team.starts();
    std::pmr::vector<StateTable::Id> stack({table.insert(state).id}, &budget.memory);
    visits.append({0});
    std::vector<int> byLength(team.size());
    std::iota(byLength.begin(), byLength.end(), 0);
    random.shuffle(byLength);
    std::ranges::stable_sort(byLength, std::greater<>(),
                             [&team](int ghost) { return team.agents[ghost].stepsAlone(); });

    const bool favoursTheFarthest = random.percent(30);

    for (;;) {
        const StateTable::Id id = stack.back();
        table.read(id, state);
        if (team.slowest(state) == 0) {
            return table.routesTo(id, [&visits](StateTable::Id child) { return visits[child].parent; });
        }
        if (visits[id].forcedGhosts > team.size()) {
            stack.pop_back();
            continue;
        }
        std::vector<int> order = byLength;
        std::ranges::stable_sort(order, std::greater<>(), [&](int ghost) {
            return favoursTheFarthest ? team.agents[ghost].distance[state[ghost]]
                                      : visits[id].stepsAway[ghost];
        });
        const std::span<const Node> next =
            pibt.step(state, order, nextForcing(team, state, order, visits[id]));
        if (next.empty()) {
            continue;
        }
        const auto [nextId, isNew] = table.insert(next);
        if (isNew) {
            Configuration visit{id};
            for (int ghost = 0; ghost < team.size(); ++ghost) {
                visit.stepsAway[ghost] =
                    next[ghost] == team.agents[ghost].goal ? 0 : visits[id].stepsAway[ghost] + 1;
            }
            visits.append(visit);
        }
        stack.push_back(nextId);
    }
}

} // namespace boomoo
