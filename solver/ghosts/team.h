#pragma once

#include "core/floor_graph.h"
#include "ghosts/lower_bound.h"
#include "ghosts/pair_distances.h"

#include <boomoo/ghosts.h>

#include <span>
#include <vector>

namespace boomoo {

/// A ghost's node at step 0, 1, 2 and so on. After its last entry the ghost stays where it is.
using Route = std::vector<Node>;

inline Node nodeAt(const Route& route, int step) {
    return step < std::ssize(route) ? route[step] : route.back();
}

/// The steps that the longest of the routes takes.
int stepsOf(std::span<const Route> routes);

/// What a search needs to know of one ghost: an agent, in the words of multi-agent path finding.
struct Agent {
    Node start;
    Node goal;
    std::span<const int> distance; ///< From each node to the goal, with no other ghost about.

    int stepsAlone() const { return distance[start]; }
};

/// Some ghosts on one floor: the problem that every ghost search is given. It refers to an `Instance`.
struct Team {
    const FloorGraph& graph;
    PairTables& pairTables;
    std::vector<Agent> agents;

    int size() const { return static_cast<int>(agents.size()); }
    std::vector<Node> starts() const;
    std::vector<Node> goals() const;

    /// The steps that the slowest ghost would need alone: no plan from `state` is shorter.
    int slowest(std::span<const Node> state) const;

    /// Makes the table of two members, unless the maze has it already.
    const PairDistances& pair(int first, int second, Budget& budget) const;

    /// The team of just these members.
    Team only(std::span<const int> members) const;

    /// The members, parted by the pieces of floor that their goals lie on.
    std::vector<std::vector<int>> byPiece() const;

    Plan toPlan(std::span<const Route> routes) const;
};

/// A finished maze, made ready for searching.
class Instance {
public:
    /// `order` is for the `FloorGraph`.
    Instance(const GhostMaze& maze, Budget& budget, std::span<const Cell> order = {});
    Instance(const Instance&) = delete;
    Instance& operator=(const Instance&) = delete;

    const Team& team() const { return m_team; }

private:
    FloorGraph m_graph;
    std::vector<Distances> m_distances;
    PairTables m_pairTables;
    Team m_team;
};

} // namespace boomoo
