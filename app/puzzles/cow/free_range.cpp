#include "puzzles/cow/free_range.h"

#include "puzzles/cow/cow_art.h"

#include <boomoo/experimental/cow_position.h>

#include <algorithm>

namespace boomoo::app {

void FreeRange::tint(Scene& scene, Board board) {
    find(board);
    paintRange(scene, m_cells);
}

void FreeRange::ringNextPapers(Scene& scene, Board board) {
    find(board);
    const double half = 0.5 + std::min(scene.atLeast(0.06, 2.5), 0.12);
    for (const Cell cell : m_nextPapers) {
        scene.stamp({"nextPaper"}, centreOf(cell), 2 * half, [&](QPainter& painter) {
            painter.setPen(QPen(nextPaperColour(scene.theme()), half - 0.48));
            const double middle = (half + 0.48) / 2;
            painter.drawRoundedRect(QRectF(-middle, -middle, 2 * middle, 2 * middle), 0.18, 0.18);
        });
    }
}

void FreeRange::find(Board board) {
    if (std::exchange(m_board, board) == board) {
        return;
    }
    m_cells = board.wins() || !m_maze->cow ? std::vector<Cell>() : freeRange(*m_maze, board);
    std::ranges::sort(m_cells);
    m_nextPapers.clear();
    for (const auto& [place, paper] : m_maze->papers) {
        const auto isBeside = [&, cell = place](Cell way) {
            return std::ranges::binary_search(m_cells, cell + way);
        };
        if (board.at(paper.square) == Letter::None && std::ranges::any_of(directions, isBeside)) {
            m_nextPapers.push_back(place);
        }
    }
}

} // namespace boomoo::app
