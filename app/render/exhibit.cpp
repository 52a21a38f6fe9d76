#include "render/exhibit.h"

#include <algorithm>

namespace boomoo::app {
namespace {

/// A track beside a diagram gets at most `trackShare` of the width or height, unless the diagram leaves it
/// more. Its cells grow to at most `largestCell` pixels at a text scale of 1.
constexpr double trackShare = 0.34;
constexpr double largestCell = 60;
constexpr double panePadding = 20;
/// A legend that needs more than this fraction of the height is left out.
constexpr double legendShare = 0.3;

/// A pane is something that is fitted into a rectangle, with a frame of a fixed size round it.
struct Pane {
    QSizeF units;
    QSizeF frame;
    double largestScale;

    Pane transposed() const { return {units.transposed(), frame.transposed(), largestScale}; }

    double scaleIn(double width, double height) const {
        return std::clamp(
            std::min((width - frame.width()) / units.width(), (height - frame.height()) / units.height()),
            0.0, largestScale);
    }
    double widthIn(double width, double height) const {
        return units.width() * scaleIn(width, height) + frame.width();
    }
};

struct Split {
    double firstWidth;
    double merit;
};

Split sideBySide(const Pane& track, const Pane& diagram, QSizeF room) {
    const auto [width, height] = room;
    const double diagramWidth = diagram.widthIn(width - track.widthIn(trackShare * width, height), height);
    const double trackWidth = track.widthIn(width - diagramWidth, height);
    const double diagramScale = diagram.scaleIn(diagramWidth, height);
    return {std::round(trackWidth + (width - trackWidth - diagramWidth) / 2),
            track.scaleIn(trackWidth, height) * diagramScale * diagramScale};
}

QSizeF unitsOf(const Figure& figure) {
    return QSizeF(figure.bounds()) + QSizeF(Camera::rimCells, Camera::rimCells);
}

} // namespace

Legend Exhibit::legend(const Theme& theme) const {
    Legend entries = track->legend(theme);
    if (diagram) {
        std::ranges::move(diagram->legend(theme), std::back_inserter(entries));
    }
    return entries;
}

QString Exhibit::caption(int step) const {
    const QString own = track->caption(step);
    return own.isEmpty() && diagram ? diagram->caption(step) : own;
}

Exhibit::Areas Exhibit::arrange(const QRectF& area, const Theme& theme, double textScale) const {
    const double needed = legendHeight(legend(theme), area.width(), textScale);
    const double height = needed <= legendShare * area.height() ? needed : 0;
    Areas areas = split(area.adjusted(0, 0, 0, -height), textScale);
    areas.legend = area.adjusted(0, area.height() - height, 0, 0);
    return areas;
}

Exhibit::Areas Exhibit::split(const QRectF& area, double textScale) const {
    Areas areas{area};
    if (diagram) {
        const Pane first{unitsOf(*track), {panePadding, panePadding}, largestCell * textScale};
        const Pane second{unitsOf(*diagram), QSizeF(0, 0).grownBy(diagram->margins() * textScale),
                          diagram->largestUnit() * textScale};
        const Split beside = sideBySide(first, second, areas.track.size());
        const Split under =
            sideBySide(first.transposed(), second.transposed(), areas.track.size().transposed());
        areas.diagram = areas.track;
        if (beside.merit >= under.merit) {
            areas.track.setWidth(beside.firstWidth);
            areas.diagram.setLeft(areas.track.right());
        } else {
            areas.track.setHeight(under.firstWidth);
            areas.diagram.setTop(areas.track.bottom());
        }
    }
    return areas;
}

Camera Exhibit::diagramCamera(const QRectF& area, double pixelRatio, double textScale) const {
    QRectF inside = area.marginsRemoved(diagram->margins() * textScale);
    inside.setSize(inside.size().expandedTo({1, 1}));
    Camera camera(diagram->bounds(), inside, pixelRatio);
    camera.limitScale(diagram->largestUnit() * textScale);
    return camera;
}

void Exhibit::paintTrack(Scene& scene, double time) const {
    if (diagram) {
        diagram->paintTrack(scene, *track, time);
    } else {
        track->paint(scene, time);
    }
}

void Exhibit::paintDiagram(QPainter& painter, const Theme& theme, const Camera& camera, double time,
                           double textScale) const {
    constexpr int overhang = 3; // This leaves room for a mark at the very edge.
    painter.save();
    painter.setClipRect(camera.area().toRect().adjusted(-overhang, -overhang, overhang, overhang));
    {
        Scene scene(painter, theme, camera, textScale);
        diagram->paint(scene, time);
    }
    painter.restore();
    Scene scene(painter, theme, camera, textScale);
    diagram->paintLabels(scene, time);
}

} // namespace boomoo::app
