#pragma once

#include "render/scene.h"

#include <boomoo/cow.h>

#include <memory>

namespace boomoo::app {

/// A FreeRange finds where the cow can walk without changing a board, and the papers that she can take next.
/// It caches the result for the last board.
class FreeRange {
public:
    explicit FreeRange(std::shared_ptr<const CowMaze> maze) : m_maze(std::move(maze)) {}

    /// Both of these must be called before the papers are painted.
    void tint(Scene& scene, Board board);
    void ringNextPapers(Scene& scene, Board board);

private:
    void find(Board board);

    std::shared_ptr<const CowMaze> m_maze;
    std::optional<Board> m_board;
    std::vector<Cell> m_cells;
    std::vector<Cell> m_nextPapers;
};

} // namespace boomoo::app
