#pragma once

#include "core/random.h"
#include "ghosts/crowd/move_order.h"

namespace boomoo {

/// Ghosts on one piece of floor, who are moved one at a time, with no care for who is who.
class Crowd {
public:
    /// The ghost at the front of a path walks along it. Or all that stand on a cycle go one node on.
    struct Move {
        std::vector<Node> nodes;
        bool isTurn = false;
    };

    Crowd(const FloorGraph& graph, Budget& budget);

    const std::vector<Node>& places() const { return m_places; }
    /// Puts the ghosts somewhere, and forgets the moves.
    void reset(const std::vector<Node>& places);

    const std::vector<Move>& moves() const { return m_moves; }
    void make(Move move);
    /// Makes moves backwards, the last first. They must have led to the nodes that are now taken.
    void undo(std::span<const Move> moves);

    /// Brings the ghosts onto these nodes, one on each. They are filled in order, each by the nearest ghost
    /// to spare.
    void gatherOn(std::span<const Node> targets);

    /// The nodes in order of distance from one, in a list for each way out of it, of at most `count` nodes.
    std::vector<std::vector<Node>> branchesOf(Node node, std::size_t count);

    /// Adds the moves so far, made from `starts`, to a plan in which the ghosts have these numbers.
    void record(const std::vector<Node>& starts, std::span<const int> numbers, MoveOrder& order);

private:
    static constexpr std::int8_t nobody = -1;

    struct Mark {
        Node from = noNode; ///< In the search that is under way.
        std::int8_t ghost = nobody;
        bool isTarget = false;
    };

    /// From the nearest ghost that is on no target.
    std::vector<Node> pathTo(Node target);

    const FloorGraph& m_graph;
    Budget& m_budget;
    std::vector<Node> m_places;
    std::pmr::vector<Mark> m_marks;
    std::vector<Move> m_moves;
};

} // namespace boomoo
