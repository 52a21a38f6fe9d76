#include "stage/puzzle.h"

#include "render/terrain.h"

namespace boomoo::app {

void Puzzle::paintThumbnail(QPainter& painter, const QRectF& rect, const Theme& theme,
                            const Maze& maze) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.wall);
    painter.drawRoundedRect(rect, 6, 6);
    painter.restore();
    Scene scene(painter, theme, Camera(gridOf(maze), rect, painter.device()->devicePixelRatio(), 3));
    paintTerrain(scene, gridOf(maze));
    paintPieces(scene, maze);
}

const Puzzle& puzzleOf(const Maze& maze, const Puzzles& puzzles) {
    return **std::ranges::find_if(puzzles, [&maze](const Puzzle* puzzle) { return puzzle->owns(maze); });
}

} // namespace boomoo::app
