// This is A* over the ghosts' joint positions.
//
// The estimate is what the slowest ghost, or the slowest pair, would need by itself. It never overshoots and
// falls by at most one a step, so the first time the goal is expanded its plan is shortest, and the total of
// the state being expanded is a proven lower bound. Among equal totals the newest state goes first, which
// dives straight home when nothing is in the way. The cost is the states whose total lies below the answer.
// In a long corridor those are nearly all, unless the estimate knows of the trip to the siding, as that of
// pairs does.

#include "ghosts/joint_a_star.h"

#include "ghosts/joint_moves.h"
#include "ghosts/state_table.h"

#include <algorithm>
#include <cassert>
#include <deque>

namespace boomoo {
namespace {

struct Arrival {
    StateTable::Id parent;
    int depth;
};

class Estimator {
public:
    Estimator(const Team& team, Estimate estimate, Budget& budget) : m_team(team) {
        for (int second = 1; second < team.size() && estimate == Estimate::Pairs; ++second) {
            for (int first = 0; first < second; ++first) {
                m_pairs.emplace_back(first, second, &team.pair(first, second, budget));
            }
        }
    }

    int operator()(std::span<const Node> state) const {
        int steps = m_pairs.empty() ? m_team.slowest(state) : 0;
        for (const auto& [first, second, table] : m_pairs) {
            steps = std::max(steps, table->from(state[first], state[second]));
        }
        return steps;
    }

private:
    const Team& m_team;
    std::vector<std::tuple<int, int, const PairDistances*>> m_pairs;
};

} // namespace

std::vector<Route> searchJointAStar(const Team& team, Estimate estimate, LowerBound& bound, Budget& budget) {
    using Stack = std::pmr::deque<StateTable::Id>;
    const Estimator stepsToGo(team, estimate, budget);
    StateTable table(team.size(), team.graph.size(), budget);
    BlockVector<Arrival> arrivals(budget.memory);
    // A step raises the total by 0, 1 or 2, so three stacks, used in turn, are the whole priority queue.
    std::array<Stack, 3> open{Stack(&budget.memory), Stack(&budget.memory), Stack(&budget.memory)};

    std::vector<Node> state = team.starts();
    int total = stepsToGo(state);
    open[total % 3].push_back(table.insert(state).id);
    arrivals.append({0, 0});

    for (;; ++total) {
        assert(!std::ranges::all_of(open, &Stack::empty));
        bound.raise(total);
        budget.work.spend();
        for (Stack& stack = open[total % 3]; !stack.empty();) {
            const StateTable::Id id = stack.back();
            stack.pop_back();
            table.read(id, state);
            const int depth = arrivals[id].depth;
            const int toGo = stepsToGo(state);
            if (toGo == 0) {
                return table.routesTo(id,
                                      [&arrivals](StateTable::Id child) { return arrivals[child].parent; });
            }
            if (depth + toGo < total) {
                continue; // It was reached by a shorter way since, and expanded then.
            }
            forEachJointMove(team.graph, state, budget, [&](std::span<const Node> next) {
                budget.work.spend();
                const auto [nextId, isNew] = table.insert(next);
                if (isNew) {
                    arrivals.append({id, unreachable});
                }
                if (depth + 1 < arrivals[nextId].depth) {
                    arrivals[nextId] = {id, depth + 1};
                    open[(depth + 1 + stepsToGo(next)) % 3].push_back(nextId);
                }
                return true;
            });
        }
    }
}

} // namespace boomoo
