#pragma once

// Experimental: this header may change in any release.

#include <boomoo/cow.h>

// These functions answer questions about a cow who may already have moved.
namespace boomoo {

/// This finds every board on which she can still win once she has made `board`. Her position makes no
/// difference.
CowSolution winsFrom(const CowMaze& maze, Board board, const Control& control = {});

/// The result has one path: a shortest walk from the end of `walked`, which may be just her start, to any of
/// the boards.
Walks nearestWalk(const CowMaze& maze, const Path& walked, std::span<const Board> boards,
                  const Control& control = {});

/// This reports the index of each board that has a walk, and the steps of its shortest walk, nearest first.
/// It returns the limit that was reached, if any.
Reason measureWalks(const CowMaze& maze, std::span<const Board> boards, const Control& control,
                    const std::function<void(int board, int steps)>& onMeasured);

/// This packs a board as the searches do: two bits a square, 0 for empty, 1 for M and 2 for O, with square 0
/// highest.
std::uint32_t packedBits(Board board);

// Each function below makes one pass over a finished maze or over a walk, and needs no limits.

/// This lists the cells that the cow can walk to without changing the board, given that she has made that
/// board.
std::vector<Cell> freeRange(const CowMaze& maze, Board board);

/// This finds a shortest walk between two floor cells that writes nothing before its last step. The result is
/// empty if there is none.
Path freeWalk(const CowMaze& maze, Board board, Cell from, Cell to);

/// This lists the cells that she could walk to if no paper ever ended her walk.
std::vector<Cell> wholeRange(const CowMaze& maze);

/// This lists the board at each step of a walk.
std::vector<Board> boardsAlong(const CowMaze& maze, const Path& walk);

} // namespace boomoo
