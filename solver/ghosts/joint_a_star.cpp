// A* over the ghosts' joint positions.
//
// The estimate is the distance of the ghost that is farthest from home. It never overshoots and falls by at
// most one a step, so the first time the goal is expanded its plan is shortest, and the total of the state
// being expanded is a proven lower bound. Among equal totals the newest state goes first, which dives
// straight home when nothing is in the way. The cost is the states whose total lies below the answer: few
// when the ghosts hardly meet, and up to nodes^ghosts when they cannot pass.

#include "ghosts/joint_a_star.h"

#include "ghosts/joint_moves.h"
#include "ghosts/state_table.h"

#include <algorithm>
#include <deque>

namespace boomoo {
namespace {

struct Arrival {
    StateTable::Id parent;
    int depth;
};

} // namespace

std::optional<std::vector<Route>> searchJointAStar(const Team& team, LowerBound& bound, Budget& budget) {
    using Stack = std::pmr::deque<StateTable::Id>;
    StateTable table(team.size(), team.graph.size(), budget);
    BlockVector<Arrival> arrivals(budget.memory);
    // A step raises the total by 0, 1 or 2, so three stacks, used in turn, are the whole priority queue.
    std::array<Stack, 3> open{Stack(&budget.memory), Stack(&budget.memory), Stack(&budget.memory)};

    std::vector<Node> state = team.starts();
    int total = team.slowest(state);
    open[total % 3].push_back(table.insert(state).id);
    arrivals.append({0, 0});

    for (; !std::ranges::all_of(open, &Stack::empty); ++total) {
        bound.raise(total);
        for (Stack& stack = open[total % 3]; !stack.empty();) {
            const StateTable::Id id = stack.back();
            stack.pop_back();
            table.read(id, state);
            const int depth = arrivals[id].depth;
            const int estimate = team.slowest(state);
            if (estimate == 0) {
                return table.routesTo(id,
                                      [&arrivals](StateTable::Id child) { return arrivals[child].parent; });
            }
            if (depth + estimate < total) {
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
                    open[(depth + 1 + team.slowest(next)) % 3].push_back(nextId);
                }
                return true;
            });
        }
    }
    return std::nullopt;
}

} // namespace boomoo
