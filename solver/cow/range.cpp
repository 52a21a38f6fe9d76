#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/cow_position.h>

#include <algorithm>
#include <limits>

namespace boomoo {
namespace {

Board afterStepOn(const CowMaze& maze, Board board, Cell cell) {
    const auto paper = maze.papers.find(cell);
    return paper == maze.papers.end() ? board : board.after(paper->second);
}

bool isFree(const CowMaze& maze, Board board, Cell cell) {
    return maze.grid.isFloor(cell) && afterStepOn(maze, board, cell) == board;
}

} // namespace

std::vector<Cell> freeRange(const CowMaze& maze, Board board) {
    return flood(maze.grid, *maze.cow, [&](Cell cell) { return isFree(maze, board, cell); });
}

Path freeWalk(const CowMaze& maze, Board board, Cell from, Cell to) {
    // A flood meets cells in order of distance, so the earliest of a cell's neighbours is one step nearer.
    constexpr int unmet = std::numeric_limits<int>::max();
    std::vector<int> ranks(maze.grid.width() * maze.grid.height(), unmet);
    const auto rankOf = [&](Cell cell) {
        return maze.grid.contains(cell) ? ranks[maze.grid.index(cell)] : unmet;
    };
    int rank = 0;
    for (const Cell cell : flood(maze.grid, to, [&](Cell next) { return isFree(maze, board, next); })) {
        ranks[maze.grid.index(cell)] = rank++;
    }
    if (rankOf(from) == unmet) {
        return {};
    }
    Path walk{from};
    while (walk.back() != to) {
        walk.push_back(walk.back() +
                       std::ranges::min(directions, {}, [&](Cell way) { return rankOf(walk.back() + way); }));
    }
    return walk;
}

std::vector<Cell> wholeRange(const CowMaze& maze) {
    return flood(maze.grid, *maze.cow, [&](Cell cell) { return maze.grid.isFloor(cell); });
}

std::vector<Board> boardsAlong(const CowMaze& maze, const Path& walk) {
    std::vector<Board> boards;
    boards.reserve(walk.size());
    for (const Cell cell : walk) {
        boards.push_back(afterStepOn(maze, boards.empty() ? Board() : boards.back(), cell));
    }
    return boards;
}

} // namespace boomoo
