#include "cow/pasture.h"

#include "core/regions.h"
#include "cow/board_bits.h"

namespace boomoo {
namespace {

Board afterStepOn(const CowMaze& maze, Board board, Cell cell) {
    const auto paper = maze.papers.find(cell);
    return paper == maze.papers.end() ? board : board.after(paper->second);
}

} // namespace

Pasture::Pasture(const CowMaze& maze, Budget& budget)
    : graph(maze.grid, budget), start(graph.node(*maze.cow)), writes(graph.size(), &budget) {
    for (const auto& [cell, paper] : maze.papers) {
        writes[graph.node(cell)] = BoardBits::of(paper);
    }
}

std::vector<Cell> freeRange(const CowMaze& maze, Board board) {
    return flood(maze.grid, *maze.cow, [&](Cell cell) {
        return maze.grid.isFloor(cell) && afterStepOn(maze, board, cell) == board;
    });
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
