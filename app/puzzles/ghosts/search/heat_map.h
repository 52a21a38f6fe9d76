#pragma once

#include "render/scene.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

/// A heat map counts, for each of a few ghosts and each cell, the known states that have that ghost there.
class HeatMap {
public:
    static constexpr int mostGhosts = 4;

    HeatMap(const SearchRecord& record, std::vector<int> ghosts);

    /// Afterwards, just the first `known` entries are counted.
    void seek(int known);

    /// A larger count gets a larger disc. The search from the goal gets rings in place of discs.
    void paint(Scene& scene, const GhostMaze& maze) const;

private:
    std::size_t slotOf(int number, std::size_t member, Side side) const;

    const SearchRecord& m_record;
    std::vector<int> m_ghosts;
    std::vector<int> m_counts;
    int m_known = 0;
};

} // namespace boomoo::app
