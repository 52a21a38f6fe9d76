// Each search is tried for a fraction of what the next would cost. The order is A* with no tables, A* with
// those of the pairs, and for three or four ghosts the bitboards. Two ghosts just follow their table home.

#include "ghosts/joint_search.h"

#include "ghosts/joint_a_star.h"
#include "ghosts/joint_moves.h"
#include "ghosts/trio/bitboard_search.h"
#include "ghosts/trio/quartet_search.h"

#include <algorithm>

namespace boomoo {
namespace {

constexpr std::uint64_t leastTry = 1000;
/// On so small a floor, the bitboards take hardly longer than a try of A*.
constexpr int fewBitboardNodes = 160;
constexpr std::uint64_t mostTableEntries = 150'000'000;

std::uint64_t costOfTables(const Team& team) {
    return PairDistances::costOn(team.graph) * team.size() * (team.size() - 1) / 2;
}

std::vector<Route> followTable(const Team& pair, Budget& budget) {
    std::vector<Node> state = pair.starts();
    // A small table is kept for the search of three. A large one is made only as far as it is needed.
    std::optional<PairDistances> part;
    const PairDistances& table = pair.graph.size() <= mostBitboardNodes
                                     ? pair.pair(0, 1, budget)
                                     : part.emplace(pair.graph, pair.agents[0].goal, pair.agents[1].goal,
                                                    budget, std::pair(state[0], state[1]));
    std::vector<Route> routes{{state[0]}, {state[1]}};
    for (int left = table.from(state[0], state[1]) - 1; left >= 0; --left) {
        forEachJointMove(pair.graph, std::vector(state), budget, [&](std::span<const Node> next) {
            state.assign(next.begin(), next.end());
            return table.from(next[0], next[1]) != left;
        });
        routes[0].push_back(state[0]);
        routes[1].push_back(state[1]);
    }
    return routes;
}

} // namespace

bool hasSureSearch(const Team& team) {
    return team.size() == 2 ? costOfTables(team) <= mostTableEntries : fitsBitboards(team);
}

std::vector<Route> searchTogether(const Team& team, LowerBound& bound, Budget& budget) {
    std::vector<Route> routes;
    const auto searchFor = [&](std::uint64_t work, Estimate estimate) {
        return budget.work.within(work, [&] { routes = searchJointAStar(team, estimate, bound, budget); });
    };
    if (costOfTables(team) > mostTableEntries) {
        return searchJointAStar(team, Estimate::Singles, bound, budget);
    }
    if (fitsBitboards(team) && team.graph.size() <= fewBitboardNodes) {
        return searchBitboards(team, bound, budget);
    }
    if (searchFor(std::max(costOfTables(team) / 16, leastTry * (team.size() - 1) * (team.size() - 1)),
                  Estimate::Singles)) {
        return routes;
    }
    if (team.size() == 2) {
        return followTable(team, budget);
    }
    if (!isQuartet(team) && !fitsBitboards(team)) {
        return searchJointAStar(team, Estimate::Pairs, bound, budget);
    }
    if (searchFor(costOfTables(team), Estimate::Pairs)) {
        return routes;
    }
    return isQuartet(team) ? searchQuartet(team, bound, budget) : searchBitboards(team, bound, budget);
}

} // namespace boomoo
