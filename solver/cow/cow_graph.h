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

/// The cells that the cow can walk to without changing the board, given that she has made that board.
std::vector<Cell> freeRange(const CowMaze& maze, Board board);

/// A shortest walk between two floor cells that writes nothing before its last step. Empty if there is none.
Path freeWalk(const CowMaze& maze, Board board, Cell from, Cell to);

/// The cells that she could walk to if no paper ever ended her walk.
std::vector<Cell> wholeRange(const CowMaze& maze);

/// The board at each step of a walk.
std::vector<Board> boardsAlong(const CowMaze& maze, const Path& walk);

} // namespace boomoo
