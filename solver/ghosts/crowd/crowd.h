#pragma once

#include "core/random.h"
#include "ghosts/crowd/move_order.h"

namespace boomoo {

/// A crowd is the ghosts on one piece of floor. They are moved one at a time, and are not told apart.
class Crowd {
public:
    /// In a move, either the ghost at the front of a path walks along it, or all ghosts on a cycle go one
    /// node on.
    struct Move {
        std::vector<Node> nodes;
        bool isTurn = false;
    };

    Crowd(const FloorGraph& graph, Budget& budget);

    const std::vector<Node>& places() const { return m_places; }
    /// This places the ghosts, and forgets the moves.
    void reset(const std::vector<Node>& places);

    const std::vector<Move>& moves() const { return m_moves; }
    void make(Move move);
    /// This makes moves backwards, the last first. They must have led to the nodes that are now taken.
    void undo(std::span<const Move> moves);

    /// This brings the ghosts onto these nodes, one on each. They are filled in order, each by the nearest
    /// ghost to spare.
    void gatherOn(std::span<const Node> targets);

    /// For each way out of the node, this lists at most `count` nodes in order of distance.
    std::vector<std::vector<Node>> branchesOf(Node node, std::size_t count);

    /// This adds the moves so far, made from `starts`, to a plan in which the ghosts have these numbers.
    void record(const std::vector<Node>& starts, std::span<const int> numbers, MoveOrder& order);

private:
    static constexpr std::int8_t nobody = -1;

    struct Mark {
        Node from = noNode; ///< This is the node's parent in the current search.
        std::int8_t ghost = nobody;
        bool isTarget = false;
    };

    /// The path starts at the nearest ghost that is on no target.
    std::vector<Node> pathTo(Node target);

    const FloorGraph& m_graph;
    Budget& m_budget;
    std::vector<Node> m_places;
    std::pmr::vector<Mark> m_marks;
    std::vector<Move> m_moves;
};

} // namespace boomoo
