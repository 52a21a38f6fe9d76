// This is a breadth-first search over the ghosts' cells, in which they may meet and swap at a price. A state
// enters a layer again only with fewer faults than ever before, since a plan that is early can wait at its
// end.

#include "judge/joint_space.h"

#include <boomoo/experimental/wrong_rules.h>

#include <limits>

namespace boomoo {
namespace {

struct FaultyVisit {
    int state;
    int faults;
    int parent; ///< This is the index of the visit before, or -1.
};

class FaultySearch {
public:
    FaultySearch(const GhostMaze& maze, Budget& budget)
        : m_ghosts(static_cast<int>(maze.ghosts.size())),
          m_budget(budget),
          m_space(maze, Mistake::IgnoresOthers, budget),
          m_visits({{m_space.start(), 0, -1}}, &budget.memory),
          m_fewest(m_space.size(), std::numeric_limits<int>::max(), &budget.memory) {
        m_fewest[m_space.start()] = 0;
    }

    Plan planOf(int steps) {
        std::size_t next = 0;
        for (int step = 0; step < steps; ++step) {
            for (const std::size_t end = m_visits.size(); next < end; ++next) {
                expand(static_cast<int>(next));
            }
        }
        // A state in which ghosts meet would cost more with each wait, so no plan ends in one.
        const auto cost = [this](const FaultyVisit& visit) {
            return std::tuple(faultsOf(visit.state, visit.state), ghostsAway(visit.state), visit.faults,
                              m_space.estimate(visit.state));
        };
        Plan plan{std::vector<Path>(m_ghosts)};
        for (const FaultyVisit* visit = &*std::ranges::min_element(m_visits, {}, cost); visit != nullptr;
             visit = visit->parent < 0 ? nullptr : &m_visits[visit->parent]) {
            for (int ghost = 0; ghost < m_ghosts; ++ghost) {
                plan.paths[ghost].insert(plan.paths[ghost].begin(), m_space.cellOf(visit->state, ghost));
            }
        }
        for (Path& path : plan.paths) {
            path.resize(steps + 1, Cell(path.back()));
        }
        return plan;
    }

private:
    void expand(int index) {
        const FaultyVisit from = m_visits[index];
        for (const JointSpace::Step step : m_space.stepsFrom(from.state, m_budget)) {
            if (from.faults >= m_fewest[step.state]) {
                continue;
            }
            if (const int faults = from.faults + faultsOf(from.state, step.state);
                faults < m_fewest[step.state]) {
                m_fewest[step.state] = faults;
                m_visits.push_back({step.state, faults, index});
            }
        }
    }

    int faultsOf(int from, int to) const {
        int faults = 0;
        for (int one = 0; one < m_ghosts; ++one) {
            for (int other = 0; other < one; ++other) {
                const bool swaps = m_space.cellOf(to, one) == m_space.cellOf(from, other) &&
                                   m_space.cellOf(to, other) == m_space.cellOf(from, one);
                faults += swaps || m_space.cellOf(to, one) == m_space.cellOf(to, other) ? 1 : 0;
            }
        }
        return faults;
    }

    int ghostsAway(int state) const {
        int away = 0;
        for (int ghost = 0; ghost < m_ghosts; ++ghost) {
            away += m_space.cellOf(state, ghost) != m_space.cellOf(m_space.goal(), ghost) ? 1 : 0;
        }
        return away;
    }

    int m_ghosts;
    Budget& m_budget;
    JointSpace m_space;
    std::pmr::vector<FaultyVisit> m_visits; ///< The visits are in the order of their steps.
    std::pmr::vector<int> m_fewest; ///< Each state has the fewest faults with which it has been reached.
};

} // namespace

std::optional<Plan> leastFaultyPlan(const GhostMaze& maze, int steps, const Control& control) {
    std::optional<Plan> plan;
    if (JointSpace::fits(maze)) {
        Budget budget(control);
        budget.run([&] { plan = FaultySearch(maze, budget).planOf(steps); });
    }
    return plan;
}

} // namespace boomoo
