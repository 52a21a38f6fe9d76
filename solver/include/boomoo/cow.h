#pragma once

#include <boomoo/caption.h>
#include <boomoo/control.h>
#include <boomoo/fact.h>
#include <boomoo/grid.h>

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace boomoo {

enum class Letter : char { None = '.', M = 'M', O = 'O' };

/// A `Paper` writes its letter on the board when the cow steps on it, unless that square is filled.
struct Paper {
    Letter letter = Letter::M; ///< It is M or O.
    int square = 0;            ///< Squares count from 0 to 8, row by row, so `M23` has square 5.

    friend bool operator==(const Paper&, const Paper&) = default;
};

/// `nameOf` returns a paper as the file writes it, such as "M23".
std::string nameOf(Paper paper);

/// A `Board` is a tic-tac-toe board. Boards sort as their texts do.
class Board {
public:
    static constexpr int squares = 9;

    /// `fromText` reads nine of `.`, `M` and `O`, row by row.
    static std::optional<Board> fromText(std::string_view text);
    std::string text() const;

    Letter at(int square) const;

    /// `after` returns the board after the cow has stepped on the paper.
    Board after(Paper paper) const;

    /// `wins` tells whether a row, column or diagonal reads MOO in either direction.
    bool wins() const;

    /// `winningLines` returns the squares of each such line, its M first.
    std::vector<std::array<int, 3>> winningLines() const;

    friend auto operator<=>(const Board&, const Board&) = default;

private:
    friend struct BoardBits;
    std::uint32_t m_bits = 0;
};

/// A `CowMaze` is a maze of "Maze Tac Toe". It is square, and unfinished while it has no cow.
struct CowMaze {
    static constexpr int maxSide = 256;

    Grid grid;
    std::optional<Cell> cow;
    std::map<Cell, Paper> papers; ///< They lie on floor cells, and not under the cow.
    Caption caption = {};

    friend bool operator==(const CowMaze&, const CowMaze&) = default;
};

struct CowSolution {
    enum class Status { Exact, Unknown };

    Status status = Status::Unknown;
    std::vector<Board> wins; ///< She can win on these boards, which are sorted. The answer is their number.
    Reason reason = Reason::None;
    std::string message; ///< It gives the reason in an English sentence, whose wording may change.
    /// This is the most working memory in use at once, or the limit if that was met.
    std::uint64_t peakBytes = 0;
    Fact fact; ///< It is `message` as data.
};

CowSolution solve(const CowMaze& maze, const Control& control = {});

struct Walks {
    /// Each board that was asked for has a walk, from the cow's cell on. The walk is empty if there is none,
    /// or if none was found before the limit in `reason` was reached.
    std::vector<Path> paths;
    Reason reason = Reason::None;
    std::string message;
    Fact fact; ///< It is `message` as data.
};

/// `shortestWalks` returns a shortest walk to each of the boards. One call for many boards is much faster
/// than a call for each.
Walks shortestWalks(const CowMaze& maze, std::span<const Board> boards, const Control& control = {});

/// `firstWalkFault` replays a walk by the rules alone. It returns its first fault, or no fact if it is legal
/// and ends by winning on `board`.
Fact firstWalkFault(const CowMaze& maze, const Path& walk, Board board);

} // namespace boomoo
