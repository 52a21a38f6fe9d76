#pragma once

#include "ghosts/team.h"

#include <span>

namespace boomoo {

/// When each node is free of some ghosts whose routes are fixed.
class Traffic {
public:
    static constexpr int forever = unreachable;

    /// A stretch of steps, both ends included, during which nobody stands on a node.
    struct Gap {
        int first;
        int last;
        /// Where the ghost that stood here just before went. Coming from there at `first` would be a swap.
        Node leaverWentTo;

        bool admits(Node from, int step) const {
            return step >= first && step <= last && (step > first || from != leaverWentTo);
        }
    };

    /// Empty routes are left out, so a plan in the making can be passed as it is.
    Traffic(const FloorGraph& graph, std::span<const Route> routes, Budget& budget);

    /// A node's gaps, in order of time, have the numbers from `firstGap(node)` to `firstGap(node + 1)` - 1.
    int firstGap(Node node) const { return m_firstGap[node]; }
    int gapCount() const { return m_firstGap.back(); }
    const Gap& gap(int number) const { return m_gaps[number]; }

    /// The number of the node's first gap that is not over at `step`, or `firstGap(node + 1)`.
    int gapFrom(Node node, int step) const;

private:
    std::pmr::vector<int> m_firstGap;
    std::pmr::vector<Gap> m_gaps;
};

} // namespace boomoo
