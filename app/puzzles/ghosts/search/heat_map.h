#pragma once

#include "render/scene.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

/// Counts, for a few ghosts, how many of the states known so far have each on each cell.
class HeatMap {
public:
    static constexpr int mostGhosts = 4;

    HeatMap(const SearchRecord& record, std::vector<int> ghosts);

    /// Takes in or gives back states, until just the first `known` are counted.
    void seek(int known);

    /// A disc for each ghost on each cell, whose size follows the count; a ring, for the search from the
    /// goal.
    void paint(Scene& scene, const GhostMaze& maze) const;

private:
    std::size_t slotOf(int number, std::size_t member, Side side) const;

    const SearchRecord& m_record;
    std::vector<int> m_ghosts;
    std::vector<int> m_counts;
    int m_known = 0;
};

} // namespace boomoo::app
