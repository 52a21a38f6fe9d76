// Ghosts cannot pass each other inside a corridor, which gives two lower bounds.
//
// Two ghosts that start in one order along it, and end in the other, must pass beyond one of its ends. The
// one that starts farther from that end has to get there and one step beyond. Only then can the other leave
// that end for its goal.
//
// Ghosts that cross the whole corridor enter it one a step, and those that come the other way wait until it
// is empty. The best schedule for that takes a table over the numbers that have crossed each way.

#include "ghosts/corridor_bound.h"

#include "core/bridges.h"

#include <algorithm>
#include <cstdlib>

namespace boomoo {
namespace {

/// This is the traffic through a corridor in one direction. At best, the ghost that can enter first also has
/// the longest way after it.
struct Traffic {
    std::vector<int> stepsBefore; ///< These rise.
    std::vector<int> stepsAfter;  ///< These fall.
};

bool canCross(const std::array<Traffic, 2>& traffic, int length, int deadline) {
    // The table gives the first step at which each direction is free to enter, once so many have crossed each
    // way.
    const std::array counts{traffic[0].stepsBefore.size(), traffic[1].stepsBefore.size()};
    const std::array strides{counts[1] + 1, std::size_t{1}};
    std::vector<std::array<int, 2>> free((counts[0] + 1) * strides[0], {unreachable, unreachable});
    free.front() = {0, 0};
    for (std::size_t index = 0; index < free.size(); ++index) {
        const std::array crossed{index / strides[0], index % strides[0]};
        for (const int way : {0, 1}) {
            if (crossed[way] == counts[way]) {
                continue;
            }
            const int enters = std::max(free[index][way], traffic[way].stepsBefore[crossed[way]]);
            if (enters + length + traffic[way].stepsAfter[crossed[way]] <= deadline) {
                std::array<int, 2>& next = free[index + strides[way]];
                next[way] = std::min(next[way], enters + 1);
                next[1 - way] = std::min(next[1 - way], enters + length + 1);
            }
        }
    }
    return free.back()[0] < unreachable;
}

/// This class counts the corridors of one piece of floor.
class CorridorCounter {
public:
    CorridorCounter(const Team& team, LowerBound& bound, Budget& budget)
        : m_team(team),
          m_bound(bound),
          m_budget(budget),
          m_bridges(team.graph, team.agents.front().goal, budget) {}

    void run() {
        for (const Corridor& corridor : corridorsOf(m_team.graph, m_bridges)) {
            m_budget.work.spend(corridor.size() + m_team.size());
            std::ranges::transform(m_team.agents, m_trips.begin(), [&](const Agent& agent) {
                return Trip{placeAlong(corridor, agent.start), placeAlong(corridor, agent.goal)};
            });
            countPassing(corridor);
            countCrossing(corridor);
        }
    }

private:
    struct Trip {
        int from;
        int to;
    };

    /// A node beyond an end of the corridor counts as that end.
    int placeAlong(const Corridor& corridor, Node node) const {
        return m_bridges.isBeyond(corridor[1], corridor[0], node)
                   ? 0
                   : static_cast<int>(std::find(corridor.begin(), corridor.end() - 1, node) -
                                      corridor.begin());
    }

    /// A ghost that starts beyond an end must have its goal elsewhere, so that this end lies on its shortest
    /// way.
    int stepsTo(const Corridor& corridor, int place, int ghost) const {
        const Agent& agent = m_team.agents[ghost];
        const int from = m_trips[ghost].from;
        return agent.stepsAlone() - agent.distance[corridor[from]] + std::abs(place - from);
    }

    void countPassing(const Corridor& corridor) {
        const int length = static_cast<int>(corridor.size()) - 1;
        const auto stepsToPassAt = [&](int end, int farther, int nearer) {
            const bool isDeadEnd = m_team.graph.neighbours(corridor[end]).size() == 1;
            return isDeadEnd
                       ? unreachable
                       : stepsTo(corridor, end, farther) + 1 + m_team.agents[nearer].distance[corridor[end]];
        };
        for (int front = 0; front < m_team.size(); ++front) {
            for (int back = 0; back < m_team.size(); ++back) {
                if (m_trips[front].from < m_trips[back].from && m_trips[front].to > m_trips[back].to) {
                    m_bound.raise(
                        std::min(stepsToPassAt(0, back, front), stepsToPassAt(length, front, back)));
                }
            }
        }
    }

    void countCrossing(const Corridor& corridor) {
        const int length = static_cast<int>(corridor.size()) - 1;
        std::array<Traffic, 2> traffic;
        for (int ghost = 0; ghost < m_team.size(); ++ghost) {
            if (const auto [from, to] = m_trips[ghost]; std::abs(to - from) == length) {
                Traffic& its = traffic[from < to ? 0 : 1];
                its.stepsBefore.push_back(stepsTo(corridor, from, ghost));
                its.stepsAfter.push_back(m_team.agents[ghost].distance[corridor[to]]);
            }
        }
        for (Traffic& each : traffic) {
            std::ranges::sort(each.stepsBefore);
            std::ranges::sort(each.stepsAfter, std::greater());
        }
        while (!canCross(traffic, length, m_bound.steps())) {
            m_budget.work.spend(m_team.size());
            m_bound.raise(m_bound.steps() + 1);
        }
    }

    const Team& m_team;
    LowerBound& m_bound;
    Budget& m_budget;
    Bridges m_bridges;
    std::vector<Trip> m_trips{
        m_team.agents.size()}; ///< Each ghost's trip is measured along the current corridor.
};

} // namespace

void countCorridors(const Team& team, LowerBound& bound, Budget& budget) {
    for (const std::vector<int>& ghosts : team.byPiece()) {
        CorridorCounter(team.only(ghosts), bound, budget).run();
    }
}

} // namespace boomoo
