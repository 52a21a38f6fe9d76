#include "render/marks.h"

namespace boomoo::app {

void paintArrow(Scene& scene, Cell from, Cell to, const QColor& colour) {
    const QPointF along = (centreOf(to) - centreOf(from)) * scene.atLeast(1, 24);
    const QPointF across(-along.y(), along.x());
    const auto at = [&](double forward, double sideways) {
        return centreOf(from) + along * forward + across * sideways;
    };
    QPainter& painter = scene.painter();
    painter.setPen(
        QPen(scene.theme().panel, scene.atLeast(0.03, 1), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({at(0.42, 0.075), at(0.64, 0.075), at(0.64, 0.2), at(0.92, 0),
                                   at(0.64, -0.2), at(0.64, -0.075), at(0.42, -0.075)}));
    painter.setPen(Qt::NoPen);
}

} // namespace boomoo::app
