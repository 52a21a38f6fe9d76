#pragma once

// Experimental: this header may change in any release.

#include <boomoo/cow.h>

// Questions about a cow who may already be under way.
namespace boomoo {

/// Every board on which she can still win, given that she has made `board`. Where she stands makes no
/// difference.
CowSolution winsFrom(const CowMaze& maze, Board board, const Control& control = {});

/// One path: a shortest walk from the end of `walked`, which may be just her start, to any of the boards.
Walks nearestWalk(const CowMaze& maze, const Path& walked, std::span<const Board> boards,
                  const Control& control = {});

/// Tells the steps of a shortest walk to each board that has one, nearest first, by its index. Returns the
/// limit that was reached, if any.
Reason measureWalks(const CowMaze& maze, std::span<const Board> boards, const Control& control,
                    const std::function<void(int board, int steps)>& onMeasured);

/// The board as the searches pack it: two bits a square, 0 for empty, 1 for M and 2 for O, square 0 highest.
std::uint32_t packedBits(Board board);

// Each of the rest is one pass over a finished maze or over a walk, and needs no limits.

/// The cells that the cow can walk to without changing the board, given that she has made that board.
std::vector<Cell> freeRange(const CowMaze& maze, Board board);

/// A shortest walk between two floor cells that writes nothing before its last step. Empty if there is none.
Path freeWalk(const CowMaze& maze, Board board, Cell from, Cell to);

/// The cells that she could walk to if no paper ever ended her walk.
std::vector<Cell> wholeRange(const CowMaze& maze);

/// The board at each step of a walk.
std::vector<Board> boardsAlong(const CowMaze& maze, const Path& walk);

} // namespace boomoo
