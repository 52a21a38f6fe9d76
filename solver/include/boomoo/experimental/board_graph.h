// Experimental: this header may change in any release.
#pragma once

#include <boomoo/cow.h>

#include <array>

namespace boomoo {

/// The graph has every board that the cow can write, with an edge for each kind of paper that she can take
/// next.
struct BoardGraph {
    struct Node {
        Board board;
        int letters = 0;
        bool wins = false;
        bool isDeadEnd = false; ///< Neither this board nor any that follows it wins.
        std::vector<int> next;
        std::vector<int> previous;
    };

    /// A layer is the boards with the same number of letters.
    struct Layer {
        int first = 0; ///< The layer's nodes are consecutive, and begin here.
        int boards = 0;
        int wins = 0;
    };

    /// The nodes are sorted by number of letters, then by board. The first is the empty board.
    std::vector<Node> nodes;
    std::vector<Layer> layers;

    /// The result is -1 if she cannot write the board.
    int find(Board board) const;
};

/// There is no graph if the maze is unfinished, or if a limit is reached.
std::optional<BoardGraph> boardGraph(const CowMaze& maze, const Control& control = {});

/// A pattern says what some squares must hold. `Letter::None` asks for an empty square.
struct BoardPattern {
    std::array<std::optional<Letter>, Board::squares> squares;

    bool accepts(Board board) const;

    friend bool operator==(const BoardPattern&, const BoardPattern&) = default;
};

/// This tells why the cow cannot win on any board of a pattern. The first reason that holds is given.
struct WhyNot {
    enum class Kind {
        SheCan,
        NoLine,       ///< No board of the pattern reads MOO.
        WonBefore,    ///< Each board that does would win before its last letter is written.
        NoPaper,      ///< The maze has no `paper`.
        WalledOff,    ///< Walls cut her off from every `paper`.
        Behind,       ///< Every way to a `paper` leads over one of `winsOn` or `spoilsOn`.
        WinsTooSoon,  ///< She can write each letter, but wins before she has all; `board` comes nearest.
        NoWinFollows, ///< She can write `count` boards of the pattern, and none wins.
    };

    Kind kind = Kind::SheCan;
    Paper paper;
    std::vector<Cell> cells;    ///< The maze has `paper` on these cells.
    std::vector<Cell> winsOn;   ///< These papers end her walk with a win, whenever she gets to them.
    std::vector<Cell> spoilsOn; ///< These papers write what the pattern forbids.
    Board board;
    int count = 0;
};

/// `graph` must be the graph of `maze`. The result is empty if a limit is reached.
std::optional<WhyNot> whyNot(const CowMaze& maze, const BoardGraph& graph, const BoardPattern& pattern,
                             const Control& control = {});

} // namespace boomoo
