// This is a breadth-first search for three ghosts, from both ends. The two sides take turns a whole depth at
// a time, so the first state that both know lies on a shortest plan.
//
// A side's cost is the pairs of nodes in its frontiers. That can differ thirtyfold with the choice of the
// ghost on the bitboards: in a corridor the middle one fills them, and an outer one has a single bit in each.
// Any frontier tells what the other two choices would cost, so the search keeps count, and starts over if one
// of them is far better. The memory is four bitboards a pair.

#include "ghosts/trio/bitboard_search.h"

#include "ghosts/trio/bitboard_bfs.h"

#include <algorithm>
#include <cassert>

namespace boomoo {
namespace {

using Trio = std::array<Node, 3>;

constexpr int depthsPerSample = 8;
constexpr int fewestPairsToJudgeBy = 500;
constexpr double muchDearer = 1.35;
constexpr int mostRestarts = 2;

struct Attempt {
    std::vector<Trio> states;
    int betterThird = -1; ///< If the attempt was given up, this ghost belongs on the bitboards.
};

template <int Size>
Attempt attempt(const Layout<Size>& layout, Trio start, Trio goal, bool mayGiveUp, LowerBound& bound,
                Budget& budget) {
    std::array waves{BitboardBfs(layout, start, budget), BitboardBfs(layout, goal, budget)};
    std::array<int, 3> sampledCosts{};
    std::optional meeting = start == goal ? std::optional(start) : std::nullopt;
    while (!meeting) {
        bound.raise(waves[0].depth() + waves[1].depth() + 1);
        const int turn = waves[1].frontierPairs() < waves[0].frontierPairs() ? 1 : 0;
        BitboardBfs<Size>& wave = waves[turn];
        assert(wave.frontierPairs() > 0);
        if (mayGiveUp && wave.depth() % depthsPerSample == 0) {
            std::ranges::transform(sampledCosts, wave.frontierPairsWithout(), sampledCosts.begin(),
                                   std::plus());
            const auto* best =
                std::min_element(sampledCosts.data(), sampledCosts.data() + sampledCosts.size());
            if (sampledCosts[2] > fewestPairsToJudgeBy && sampledCosts[2] > muchDearer * *best) {
                return {{}, static_cast<int>(best - sampledCosts.data())};
            }
        }
        budget.work.spend(wave.frontierPairs());
        meeting = wave.advance(waves[1 - turn]);
    }
    std::vector<Trio> states = waves[0].wayBack(*meeting, budget);
    std::ranges::reverse(states);
    states.pop_back();
    std::ranges::copy(waves[1].wayBack(*meeting, budget), std::back_inserter(states));
    return {std::move(states)};
}

template <int Size>
std::vector<Route> searchOn(const Team& team, LowerBound& bound, Budget& budget) {
    const Layout<Size> layout(team.graph);
    std::array order{0, 1, 2};
    const auto stateOf = [&](Node Agent::* end) {
        return Trio{team.agents[order[0]].*end, team.agents[order[1]].*end, team.agents[order[2]].*end};
    };
    Attempt result{{}, 2};
    for (int restarts = 0; result.betterThird >= 0; ++restarts) {
        std::swap(order[result.betterThird], order[2]);
        result = attempt(layout, stateOf(&Agent::start), stateOf(&Agent::goal), restarts < mostRestarts,
                         bound, budget);
    }
    std::vector<Route> routes(order.size());
    for (const Trio& state : result.states) {
        for (std::size_t place = 0; place < order.size(); ++place) {
            routes[order[place]].push_back(state[place]);
        }
    }
    return routes;
}

} // namespace

bool fitsBitboards(const Team& team) {
    return team.size() == 3 && team.graph.size() <= 512;
}

std::vector<Route> searchBitboards(const Team& team, LowerBound& bound, Budget& budget) {
    if (team.graph.size() <= 128) {
        return searchOn<128>(team, bound, budget);
    }
    return team.graph.size() <= 256 ? searchOn<256>(team, bound, budget) : searchOn<512>(team, bound, budget);
}

} // namespace boomoo
