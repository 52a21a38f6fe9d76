#pragma once

#include "judge/reshape.h"
#include "judge/simplify.h"
#include "judge/suite.h"
#include "judge/test_runner.h"

#include <boomoo/problems.h>

namespace boomoo {

/// A `PuzzleEntry` holds all that the judge does differently for one puzzle. Each puzzle defines its entry
/// in a file of its own, and `puzzles.cpp` lists them. An entry is given only mazes of its own puzzle.
class PuzzleEntry : public PuzzleInfo {
public:
    virtual Suite suite() const = 0;
    /// There is no answer if the maze is unfinished or impossible, or if a limit is reached.
    virtual std::optional<int> answer(const Maze& maze, const Control& control) const = 0;
    virtual Problems problems(const Maze& maze) const = 0;

    /// A plain search visits at most this many states, and takes about this long for each.
    virtual double stateCount(const Maze& maze) const = 0;
    virtual double secondsPerState() const = 0;

    virtual std::vector<WrongRule> wrongRules() const = 0;
    virtual bool fitsWrongRules(const Maze& maze) const = 0;
    virtual int answerUnder(const WrongRule& rule, const Maze& maze, Budget& budget) const = 0;
    /// The result has the bits of `WrongRule::lostLines` that the program does not count.
    virtual unsigned lostLines(TestRunner& runner) const = 0;
    /// This fact says that a program solves this puzzle, though it was judged for another.
    virtual Fact::Id solvedInstead() const = 0;

    /// The first cell holds a piece that moves.
    virtual std::vector<Cell> pieceCells(const Maze& maze) const = 0;
    /// The pieces are moved or dropped, and the floor stays.
    virtual Maze withPiecesMapped(const Maze& maze, const CellMap& map) const = 0;
    /// The floor stays, and the answer becomes 0 or close to it.
    virtual Maze withSmallAnswer(const Maze& maze) const = 0;

    /// Shrinking lowers the first of these numbers, and then the second.
    virtual std::array<int, 2> size(const Maze& maze) const = 0;
    /// Shrinking tries no other failure once the first number of the size is down to this.
    virtual int smallEnough() const = 0;
    virtual Simplifications withFewerPieces(const Maze& maze) const = 0;
    /// A grid that is cut down to a width and a height gets these sides, so that the contest allows it.
    virtual std::pair<int, int> allowedSides(const Grid& grid, int width, int height) const = 0;
    /// If floor that no piece can reach may cause a failure, shrinking also tries to keep it.
    virtual bool unreachableFloorMatters() const = 0;
};

const PuzzleEntry& entryOf(PuzzleKind puzzle);

inline const PuzzleEntry& entryOf(const Maze& maze) {
    return entryOf(kindOf(maze));
}

} // namespace boomoo
