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

void MazeTrack::paintBackground(Scene& scene) const {
    paintTerrain(scene, *m_grid);
}

} // namespace boomoo::app
