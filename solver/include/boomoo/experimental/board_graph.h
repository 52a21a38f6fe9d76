// Experimental: this header may change in any release.
#pragma once

#include <boomoo/cow.h>

#include <array>

namespace boomoo {

/// Every board that the cow can write, with an edge for each kind of paper that she can take next.
struct BoardGraph {
    struct Node {
        Board board;
        int letters = 0;
        bool wins = false;
        bool isDeadEnd = false; ///< No win is it, or follows it.
        std::vector<int> next;
        std::vector<int> previous;
    };

    /// The boards with one number of letters.
    struct Layer {
        int first = 0; ///< Its nodes follow each other.
        int boards = 0;
        int wins = 0;
    };

    std::vector<Node> nodes; ///< By letters, and then by board. The first is the empty board.
    std::vector<Layer> layers;

    /// -1 if she cannot write it.
    int find(Board board) const;
};

/// Nothing if the maze is unfinished, or if a limit is reached.
std::optional<BoardGraph> boardGraph(const CowMaze& maze, const Control& control = {});

/// Says what some squares must hold; `Letter::None` asks for an empty one.
struct BoardPattern {
    std::array<std::optional<Letter>, Board::squares> squares;

    bool accepts(Board board) const;

    friend bool operator==(const BoardPattern&, const BoardPattern&) = default;
};

/// Why the cow cannot win on any board of a pattern. The first reason that holds is given.
struct WhyNot {
    enum class Kind {
        SheCan,
        NoLine,       ///< No board of the pattern reads MOO.
        WonBefore,    ///< On each that does, MOO stands before the last letter, whichever that is.
        NoPaper,      ///< The maze has no `paper`.
        WalledOff,    ///< Walls part her from every `paper`.
        Behind,       ///< Every way to a `paper` leads over one of `winsOn` or `spoilsOn`.
        WinsTooSoon,  ///< She can write each letter, but wins before she has all; `board` comes nearest.
        NoWinFollows, ///< She can write `count` boards of the pattern, and none wins.
    };

    Kind kind = Kind::SheCan;
    Paper paper;
    std::vector<Cell> cells;    ///< Where the maze has `paper`.
    std::vector<Cell> winsOn;   ///< Papers that end her walk with a win, whenever she gets to them.
    std::vector<Cell> spoilsOn; ///< Papers that write what the pattern forbids.
    Board board;
    int count = 0;
};

/// `graph` is the maze's own. Nothing is returned if a limit is reached.
std::optional<WhyNot> whyNot(const CowMaze& maze, const BoardGraph& graph, const BoardPattern& pattern,
                             const Control& control = {});

} // namespace boomoo
