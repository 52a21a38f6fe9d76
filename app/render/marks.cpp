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

void paintSpotlight(Scene& scene, QPointF centre, const QColor& colour) {
    const double radius = scene.atLeast(0.68 * scene.camera().pieceSize(), 22);
    const double width = scene.atLeast(0.045, 3);
    QPainter& painter = scene.painter();
    painter.setBrush(Qt::NoBrush);
    // A halo is drawn first, so that the mark shows on wall and floor alike.
    for (const QPen& pen : {QPen(scene.theme().panel, 2.2 * width, Qt::SolidLine, Qt::RoundCap),
                            QPen(colour, width, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, radius, radius);
        for (const Cell way : directions) {
            const QPointF along(way.column, way.row);
            painter.drawLine(centre + along * radius, centre + along * (radius + scene.atLeast(0.16, 12)));
        }
    }
    painter.setPen(Qt::NoPen);
}

} // namespace boomoo::app
