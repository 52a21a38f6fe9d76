#pragma once

#include <boomoo/experimental/board_graph.h>

#include <QCoreApplication>

namespace boomoo::app {

/// This class puts into words why the cow's count is what it is, and why a board is not in it.
struct WhyBoards {
    Q_DECLARE_TR_FUNCTIONS(WhyBoards)

public:
    static QString aboutCount(const BoardGraph& graph);
    static QString aboutMissing(const CowMaze& maze, const BoardPattern& pattern, const WhyNot& why);

private:
    /// The wins must all have the same line.
    static QString aboutDetours(std::span<const Board> wins);
    static QString aboutBarrier(const CowMaze& maze, const WhyNot& why);
    /// Lists the papers on the cells as alternatives, such as "M11 or O23".
    static QString anyOf(const CowMaze& maze, std::span<const Cell> cells);
};

} // namespace boomoo::app
