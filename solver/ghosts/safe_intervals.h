#pragma once

#include "ghosts/team.h"

#include <span>

namespace boomoo {

/// This table tells when each node is free of some ghosts whose routes are fixed.
class SafeIntervals {
public:
    static constexpr int forever = unreachable;

    /// An interval is a stretch of steps, both ends included, during which no ghost stands on a node.
    struct Interval {
        int first;
        int last;
        /// The ghost that stood here just before went to this node. Coming from there at `first` would be a
        /// swap.
        Node leaverWentTo;

        bool admits(Node from, int step) const {
            return step >= first && step <= last && (step > first || from != leaverWentTo);
        }
    };

    /// Empty routes are left out, so an unfinished plan can be passed as it is.
    SafeIntervals(const FloorGraph& graph, std::span<const Route> routes, Budget& budget);

    /// A node's intervals, in order of time, have the numbers from `firstInterval(node)` to
    /// `firstInterval(node + 1)` - 1.
    int firstInterval(Node node) const { return m_firstInterval[node]; }
    int intervalCount() const { return m_firstInterval.back(); }
    const Interval& interval(int number) const { return m_intervals[number]; }

    /// This returns the number of the node's first interval that is not over at `step`, or
    /// `firstInterval(node + 1)`.
    int intervalFrom(Node node, int step) const;

private:
    std::pmr::vector<int> m_firstInterval;
    std::pmr::vector<Interval> m_intervals;
};

} // namespace boomoo
