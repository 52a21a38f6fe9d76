#pragma once

#include "core/floor_graph.h"

#include <boomoo/cow.h>

namespace boomoo {

/// This is a finished cow maze in the form that the searches use.
struct CowGraph {
    CowGraph(const CowMaze& maze, Budget& budget);

    FloorGraph floor;
    Node start;
    std::pmr::vector<std::uint32_t> writes; ///< Each node has its paper's `BoardBits` here, or 0.
};

} // namespace boomoo
