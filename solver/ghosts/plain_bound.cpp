// An agent needs at most as many steps alone as it makes moves in a legal plan. So the agents are taken in
// order of their moves, until the rest cannot raise the bound. A* finds each one's distance.

#include "core/budget.h"

#include <boomoo/experimental/faults.h>
#include <boomoo/experimental/travel.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace boomoo {
namespace {

int blocksBetween(Cell one, Cell other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column);
}

/// There must be a way. `expandedBy` holds for each cell the last search that expanded it, and this is
/// `search`.
int stepsBetween(const Grid& grid, Cell start, Cell goal, std::vector<int>& expandedBy, int search,
                 Budget& budget) {
    // A move leaves the steps so far plus the blocks to the goal as they are, or raises that total by two.
    std::vector<Cell> open{start};
    std::vector<Cell> later;
    for (int total = blocksBetween(start, goal);; total += 2, open.swap(later)) {
        while (!open.empty()) {
            const Cell here = open.back();
            open.pop_back();
            if (here == goal) {
                return total;
            }
            if (std::exchange(expandedBy[grid.index(here)], search) == search) {
                continue;
            }
            budget.work.spend();
            for (const Cell direction : directions) {
                if (const Cell next = here + direction;
                    grid.isFloor(next) && expandedBy[grid.index(next)] != search) {
                    (blocksBetween(next, goal) < blocksBetween(here, goal) ? open : later).push_back(next);
                }
            }
        }
    }
}

} // namespace

int plainLowerBound(const Grid& grid, const Plan& plan, const Control& control) {
    std::vector<std::pair<int, int>> byMoves(plan.paths.size());
    for (int agent = 0; agent < std::ssize(plan.paths); ++agent) {
        byMoves[agent] = {travelOf(plan.paths[agent]).moves, agent};
    }
    std::ranges::sort(byMoves, std::greater());
    int bound = 0;
    Budget budget(control);
    budget.run([&] {
        std::vector<int> expandedBy(static_cast<std::size_t>(grid.width()) * grid.height(), -1);
        for (const auto& [moves, agent] : byMoves) {
            if (const Path& path = plan.paths[agent]; moves > bound) {
                bound =
                    std::max(bound, stepsBetween(grid, path.front(), path.back(), expandedBy, agent, budget));
            }
        }
    });
    return bound;
}

} // namespace boomoo
