#pragma once

#include "core/floor_graph.h"
#include "ghosts/lower_bound.h"
#include "ghosts/pair_distances.h"

#include <boomoo/ghosts.h>

#include <span>
#include <vector>

namespace boomoo {

/// A route lists a ghost's node at step 0, 1, 2 and so on. After its last entry the ghost stays where it is.
using Route = std::vector<Node>;

inline Node nodeAt(const Route& route, int step) {
    return step < std::ssize(route) ? route[step] : route.back();
}

/// This returns the steps that the longest of the routes takes.
int stepsOf(std::span<const Route> routes);

/// An agent, as multi-agent path finding calls it, is what a search needs to know of one ghost.
struct Agent {
    Node start;
    Node goal;
    /// This holds the steps from each node to the goal, if no other ghost is there.
    std::span<const int> distance;

    int stepsAlone() const { return distance[start]; }
};

/// A team is some ghosts on one floor, and is the input of every ghost search. It refers to an `Instance`.
struct Team {
    const FloorGraph& graph;
    PairTables& pairTables;
    std::vector<Agent> agents;

    int size() const { return static_cast<int>(agents.size()); }
    std::vector<Node> starts() const;
    std::vector<Node> goals() const;

    /// This returns the steps that the slowest ghost would need alone. No plan from `state` is shorter.
    int slowest(std::span<const Node> state) const;

    /// This makes the table of two members, unless the maze has it already.
    const PairDistances& pair(int first, int second, Budget& budget) const;
    /// This returns the steps that two members need by themselves, from their table.
    int stepsOfPair(int first, int second, Budget& budget) const {
        return pair(first, second, budget).from(agents[first].start, agents[second].start);
    }

    /// This makes a team of just these members.
    Team only(std::span<const int> members) const;

    /// This groups the members by the pieces of floor that their goals lie on.
    std::vector<std::vector<int>> byPiece() const;

    Plan toPlan(std::span<const Route> routes) const;
};

/// An instance is a finished maze in the form that the searches use.
class Instance {
public:
    /// `order` is passed to the `FloorGraph`.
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
