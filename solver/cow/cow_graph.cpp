#include "cow/cow_graph.h"

#include "cow/board_bits.h"

namespace boomoo {

CowGraph::CowGraph(const CowMaze& maze, Budget& budget)
    : floor(maze.grid, budget), start(floor.node(*maze.cow)), writes(floor.size(), &budget.memory) {
    for (const auto& [cell, paper] : maze.papers) {
        writes[floor.node(cell)] = BoardBits::of(paper);
    }
}

} // namespace boomoo
