#include "render/track.h"

#include "render/terrain.h"

namespace boomoo::app {

void LaneView::paintProgress() const {
    constexpr double radius = 3;
    QRectF bar(rect.left(), rect.center().y() - radius, rect.width(), 2 * radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.line);
    painter.drawRoundedRect(bar, radius, radius);
    bar.setRight(xOf(time));
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(bar, radius, radius);
}

QRectF Figure::placeBeside(std::optional<QPointF> from, Cell direction, double /*time*/) const {
    const Cell next = from ? cellAt(*from) + direction : Cell{1, 1};
    return rectOf(
        {std::clamp(next.row, 0, bounds().height() - 1), std::clamp(next.column, 0, bounds().width() - 1)});
}

void MazeTrack::paintBackground(Scene& scene) const {
    paintTerrain(scene, *m_grid);
}

} // namespace boomoo::app
