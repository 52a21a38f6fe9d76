#include "ghosts/team.h"

#include <algorithm>

namespace boomoo {

int stepsOf(std::span<const Route> routes) {
    int steps = 0;
    for (const Route& route : routes) {
        steps = std::max(steps, static_cast<int>(route.size()) - 1);
    }
    return steps;
}

std::vector<Node> Team::starts() const {
    std::vector<Node> nodes(agents.size());
    std::ranges::transform(agents, nodes.begin(), &Agent::start);
    return nodes;
}

std::vector<Node> Team::goals() const {
    std::vector<Node> nodes(agents.size());
    std::ranges::transform(agents, nodes.begin(), &Agent::goal);
    return nodes;
}

int Team::slowest(std::span<const Node> state) const {
    int steps = 0;
    for (int ghost = 0; ghost < size(); ++ghost) {
        steps = std::max(steps, agents[ghost].distance[state[ghost]]);
    }
    return steps;
}

const PairDistances& Team::pair(int first, int second, Budget& budget) const {
    const std::pair goals(agents[first].goal, agents[second].goal);
    return pairTables.try_emplace(goals, graph, goals.first, goals.second, budget).first->second;
}

Team Team::only(std::span<const int> members) const {
    Team team{graph, pairTables, {}};
    for (const int member : members) {
        team.agents.push_back(agents[member]);
    }
    return team;
}

std::vector<std::vector<int>> Team::byPiece() const {
    std::vector<std::vector<int>> pieces;
    for (int ghost = 0; ghost < size(); ++ghost) {
        const auto piece = std::ranges::find_if(pieces, [&](const std::vector<int>& others) {
            return agents[ghost].distance[agents[others.front()].goal] != unreachable;
        });
        (piece == pieces.end() ? pieces.emplace_back() : *piece).push_back(ghost);
    }
    return pieces;
}

Plan Team::toPlan(std::span<const Route> routes) const {
    const int steps = stepsOf(routes);
    Plan plan;
    for (const Route& route : routes) {
        Path& path = plan.paths.emplace_back(steps + 1);
        for (int step = 0; step <= steps; ++step) {
            path[step] = graph.cell(nodeAt(route, step));
        }
    }
    return plan;
}

Instance::Instance(const GhostMaze& maze, Budget& budget, std::span<const Cell> order)
    : m_graph(maze.grid, budget, order), m_team{m_graph, m_pairTables, {}} {
    m_distances.reserve(maze.ghosts.size());
    for (const Ghost& ghost : maze.ghosts) {
        const Node goal = m_graph.node(*ghost.goal);
        m_distances.push_back(m_graph.distancesTo(goal, budget));
        m_team.agents.push_back({m_graph.node(*ghost.start), goal, m_distances.back()});
    }
}

} // namespace boomoo
