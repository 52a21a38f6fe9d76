#pragma once

#include "core/floor_graph.h"

#include <boomoo/cow.h>

namespace boomoo {

/// A finished cow maze, made ready for searching.
struct CowGraph {
    CowGraph(const CowMaze& maze, Budget& budget);

    FloorGraph floor;
    Node start;
    std::pmr::vector<std::uint32_t> writes; ///< For each node: its paper's `BoardBits`, or 0.
};

} // namespace boomoo
