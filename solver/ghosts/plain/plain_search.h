#pragma once

#include "ghosts/plain/search_record.h"

namespace boomoo {

enum class Algorithm { BreadthFirst, Bidirectional, AStar };

/// One run of a textbook search on a finished maze, and its record.
///
/// All three try a state's successors in the order of `forEachJointMove`. They differ in which state they
/// expand next, and in when they stop:
///
/// - Breadth-first: the oldest. It stops on finding the goal.
/// - Bidirectional: a whole depth at a time, oldest first, from the side with fewer states waiting; from the
///   start if they tie. It stops on finding a state that the other side knows.
/// - A*: the least depth + distance of the ghost farthest from home; among equals the deepest, then the
/// oldest.
///   It stops on expanding the goal.
class PlainSearch {
public:
    /// Runs to the end, or until a limit strikes.
    PlainSearch(const GhostMaze& maze, Algorithm algorithm, const Control& control = {});

    /// Null if a limit struck before the search could begin.
    const SearchRecord* record() const { return m_record ? &*m_record : nullptr; }

    /// Why the search was cut short, if it was.
    Reason limit() const { return m_limit; }
    std::uint64_t peakBytes() const { return m_budget.memory.peakBytes(); }

private:
    Budget m_budget;
    std::optional<Instance> m_instance;
    std::optional<SearchRecord> m_record;
    Reason m_limit;
};

} // namespace boomoo
