#include "cow/next_papers.h"

#include <boomoo/experimental/board_graph.h>
#include <boomoo/problems.h>

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

/// This lists the boards that result from one more paper.
std::vector<Board> boardsAfter(Board board, NextPapers& nextPapers) {
    std::vector<Board> boards;
    const std::uint32_t bits = BoardBits::of(board);
    for (std::uint32_t papers = board.wins() ? 0 : nextPapers.on(bits); papers != 0; papers &= papers - 1) {
        boards.push_back(BoardBits::toBoard(bits | 1U << std::countr_zero(papers)));
    }
    return boards;
}

void addLayers(BoardGraph& graph, NextPapers& nextPapers) {
    for (std::vector<Board> boards(1); !boards.empty();) {
        BoardGraph::Layer layer{static_cast<int>(graph.nodes.size()), static_cast<int>(boards.size())};
        std::vector<Board> next;
        for (const Board board : boards) {
            graph.nodes.push_back({board, static_cast<int>(graph.layers.size()), board.wins()});
            layer.wins += board.wins() ? 1 : 0;
            std::ranges::copy(boardsAfter(board, nextPapers), std::back_inserter(next));
        }
        graph.layers.push_back(layer);
        std::ranges::sort(next);
        next.erase(std::ranges::unique(next).begin(), next.end());
        boards = std::move(next);
    }
}

/// This works from the last node back, so that it already knows which later nodes are dead ends.
void addEdges(BoardGraph& graph, NextPapers& nextPapers) {
    for (int number = static_cast<int>(graph.nodes.size()) - 1; number >= 0; --number) {
        BoardGraph::Node& node = graph.nodes[number];
        node.isDeadEnd = !node.wins;
        for (const Board board : boardsAfter(node.board, nextPapers)) {
            node.next.push_back(graph.find(board));
            BoardGraph::Node& next = graph.nodes[node.next.back()];
            next.previous.push_back(number);
            node.isDeadEnd = node.isDeadEnd && next.isDeadEnd;
        }
    }
}

} // namespace

int BoardGraph::find(Board board) const {
    const auto letters = static_cast<std::size_t>(std::popcount(BoardBits::of(board)));
    if (letters >= layers.size()) {
        return -1;
    }
    const auto layer = std::span(nodes).subspan(layers[letters].first, layers[letters].boards);
    const auto found = std::ranges::lower_bound(layer, board, {}, &Node::board);
    return found != layer.end() && found->board == board ? static_cast<int>(&*found - nodes.data()) : -1;
}

std::optional<BoardGraph> boardGraph(const CowMaze& maze, const Control& control) {
    if (!unfinishedParts(maze).empty()) {
        return std::nullopt;
    }
    Budget budget(control);
    BoardGraph graph;
    const Reason limit = budget.run([&] {
        const CowGraph floor(maze, budget);
        NextPapers nextPapers(floor, budget);
        addLayers(graph, nextPapers);
        addEdges(graph, nextPapers);
    });
    return limit == Reason::None ? std::optional(std::move(graph)) : std::nullopt;
}

} // namespace boomoo
