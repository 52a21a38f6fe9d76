#include "judge/joint_space.h"

#include "core/carving.h"

#include <algorithm>
#include <cmath>

namespace boomoo {
namespace {

constexpr double mostStates = 4'000'000;
constexpr std::size_t mostJointGhosts = 6;

} // namespace

bool JointSpace::fits(const GhostMaze& maze) {
    return maze.ghosts.size() <= mostJointGhosts &&
           std::pow(floorCells(maze.grid).size(), maze.ghosts.size()) <= mostStates;
}

JointSpace::JointSpace(const GhostMaze& maze, Mistake mistake, Budget& budget, int order)
    : m_mistake(mistake), m_floor(maze.grid, budget) {
    std::vector<Cell> ways(directions.begin(), directions.end());
    ways.insert(ways.begin(), Cell());
    if (order != 0) {
        Random(order).shuffle(ways);
    }
    for (Node node = 0; node < m_floor.size(); ++node) {
        const Cell cell = m_floor.cell(node);
        std::vector<int>& moves = m_moves.emplace_back();
        for (const Cell way : ways) {
            if (maze.grid.isFloor(cell + way)) {
                moves.push_back(m_floor.node(cell + way));
            }
        }
    }
    for (const Ghost& ghost : maze.ghosts) {
        m_from.push_back(m_floor.node(*ghost.start));
        m_goals.push_back(m_floor.node(*ghost.goal));
        m_distances.push_back(m_floor.distancesTo(m_goals.back(), budget));
        m_size *= m_floor.size();
    }
    m_start = stateOf(m_from);
    m_goal = stateOf(m_goals);
    m_to.resize(m_from.size());
    m_choices.resize(m_from.size());
}

const std::vector<JointSpace::Step>& JointSpace::stepsFrom(int state, Budget& budget) {
    const int cells = m_floor.size();
    for (int& place : m_from) {
        place = state % cells;
        state /= cells;
    }
    m_steps.clear();
    // The choices count up like an odometer, and end as they began, at zero.
    for (bool hasMore = true; hasMore;) {
        int movers = 0;
        for (std::size_t ghost = 0; ghost < m_from.size(); ++ghost) {
            m_to[ghost] = m_moves[m_from[ghost]][m_choices[ghost]];
            movers += m_to[ghost] != m_from[ghost] ? 1 : 0;
        }
        if (forbiddenGhost(m_mistake, m_from, m_to, m_goals) < 0) {
            m_steps.push_back({stateOf(m_to), movers});
        }
        hasMore = false;
        for (std::size_t ghost = 0; ghost < m_from.size() && !hasMore; ++ghost) {
            hasMore = m_choices[ghost] + 1 < std::ssize(m_moves[m_from[ghost]]);
            m_choices[ghost] = hasMore ? m_choices[ghost] + 1 : 0;
        }
    }
    budget.work.spend(m_steps.size() + 1);
    return m_steps;
}

Cell JointSpace::cellOf(int state, int ghost) const {
    for (; ghost > 0; --ghost) {
        state /= m_floor.size();
    }
    return m_floor.cell(state % m_floor.size());
}

int JointSpace::estimate(int state) const {
    int steps = 0;
    for (const Distances& distances : m_distances) {
        steps = std::max(steps, distances[state % m_floor.size()]);
        state /= m_floor.size();
    }
    return steps;
}

int JointSpace::stateOf(const Places& places) const {
    int state = 0;
    for (std::size_t ghost = places.size(); ghost > 0; --ghost) {
        state = state * m_floor.size() + places[ghost - 1];
    }
    return state;
}

} // namespace boomoo
