#include "render/exhibit.h"

#include <QPainterPath>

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

// An inset's side is at least and at most these fractions of the track's, and this many pixels lie between.
constexpr double leastInset = 0.52;
constexpr double mostInset = 0.74;
constexpr double insetGap = 16;
/// Framing zooms a large maze until its cells have at most this many pixels.
constexpr double largestFramedCell = 50;
/// The small map's side is this fraction of the track's area.
constexpr double mapShare = 0.19;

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

QRectF wholePixels(double left, double top, double width, double height) {
    return {std::round(left), std::round(top), std::floor(std::max(width, 1.0)),
            std::floor(std::max(height, 1.0))};
}

/// A track with an inset is square. The inset, with the room under it, makes a column on the right.
Exhibit::Areas insetBeside(const QRectF& room, double gap, QSizeF under) {
    const double wanted = mostInset * std::min(room.height(), (room.width() - gap) / (1 + mostInset));
    const double inset = std::min(wanted, room.height() - under.height());
    const double column = std::max(wanted, under.width());
    const double track = std::min({room.height(), room.width() - gap - column, inset / leastInset});
    const double left = room.center().x() - (track + gap + column) / 2;
    const double top = room.center().y() - std::max(inset + under.height(), under.isEmpty() ? 0 : track) / 2;
    return {wholePixels(left, room.center().y() - track / 2, track, track),
            wholePixels(left + track + gap + (column - inset) / 2, top, inset, inset),
            wholePixels(left + track + gap, top + inset, column, under.height())};
}

Exhibit::Areas insetBelow(const QRectF& room, double gap, QSizeF under) {
    const double height = room.height() - gap - under.height();
    const double track = std::min(room.width(), height / (1 + leastInset));
    const double inset = std::min(mostInset * track, height - track);
    const double column = std::min(room.width(), std::max(track, under.width()));
    const double top = room.top() + (height - track - inset) / 2;
    return {wholePixels(room.center().x() - track / 2, top, track, track),
            wholePixels(room.center().x() - inset / 2, top + track + gap, inset, inset),
            wholePixels(room.center().x() - column / 2, top + track + gap + inset, column, under.height())};
}

/// Returns the corner of the camera's area that hides the least of the focus.
QRectF mapArea(const Camera& camera, const QRectF& focus) {
    const double side = std::round(mapShare * std::min(camera.area().width(), camera.area().height()));
    const double margin = std::round(side / 12);
    const QRectF corners = camera.area().adjusted(margin, margin, -margin - side, -margin - side);
    const QRectF busy(camera.toScreen(focus.topLeft()), camera.toScreen(focus.bottomRight()));
    const auto hidden = [&](QPointF corner) {
        const QRectF both = QRectF(corner, QSizeF(side, side)) & busy;
        return both.width() * both.height();
    };
    return {
        std::ranges::min({corners.bottomRight(), corners.topRight(), corners.bottomLeft(), corners.topLeft()},
                         {}, hidden),
        QSizeF(side, side)};
}

void paintMap(QPainter& painter, const Theme& theme, const Camera& camera, const Track& track) {
    const QRectF area = mapArea(camera, track.focus());
    const double rounding = area.width() / 16;
    painter.setPen(QPen(theme.edge, 1));
    painter.setBrush(theme.panel);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
    Scene scene(painter, theme, Camera(track.bounds(), area, camera.pixelRatio(), rounding * 0.7));
    track.paintBackground(scene);
    scene.painter().setPen(QPen(theme.text, 1.5 / scene.cellSize()));
    scene.painter().setBrush(faded(theme.text, 0.1));
    scene.painter().drawRect(camera.visible() & QRectF({}, track.bounds()));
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

double Exhibit::heightForWidth(double width, double textScale) const {
    return track->hasInset() ? (width - insetGap * textScale) / (1 + mostInset)
                             : width * unitsOf(*track).height() / unitsOf(*track).width();
}

Exhibit::Areas Exhibit::arrange(const QRectF& area, const Theme& theme, double textScale,
                                QSizeF underInset) const {
    const double needed = legendHeight(legend(theme), area.width(), textScale);
    const double height = needed <= legendShare * area.height() ? needed : 0;
    Areas areas = split(area.adjusted(0, 0, 0, -height), textScale, underInset);
    areas.legend = area.adjusted(0, area.height() - height, 0, 0);
    return areas;
}

Exhibit::Areas Exhibit::split(const QRectF& area, double textScale, QSizeF underInset) const {
    Areas areas{area};
    if (diagram) {
        const Pane first{unitsOf(*track), {panePadding, panePadding}, largestCell * textScale};
        const Pane second{unitsOf(*diagram), QSizeF(0, 0).grownBy(diagram->margins() * textScale),
                          diagram->largestUnit() * textScale};
        // The inset goes across the direction in which the track and the diagram lie.
        const auto withInset = [this](Pane pane, double fixed) {
            if (track->hasInset()) {
                pane.units.rheight() *= 1 + leastInset;
                pane.frame.rheight() += fixed;
            }
            return pane;
        };
        const Split beside = sideBySide(withInset(first, underInset.height()), second, area.size());
        const Split under =
            sideBySide(withInset(first.transposed(), 0), second.transposed(), area.size().transposed());
        areas.diagram = areas.track;
        if (beside.merit >= under.merit) {
            areas.track.setWidth(beside.firstWidth);
            areas.diagram.setLeft(areas.track.right());
        } else {
            areas.track.setHeight(under.firstWidth);
            areas.diagram.setTop(areas.track.bottom());
        }
    }
    if (!track->hasInset()) {
        return areas;
    }
    Areas withInset = std::ranges::max({insetBeside(areas.track, insetGap * textScale, underInset),
                                        insetBelow(areas.track, insetGap * textScale, underInset)},
                                       {}, [](const Areas& tried) { return tried.track.width(); });
    withInset.diagram = areas.diagram;
    return withInset;
}

Camera Exhibit::trackCamera(const QRectF& area, double pixelRatio, double textScale) const {
    Camera camera(track->bounds(), area, pixelRatio);
    if (isFramed && !camera.isSmall() && !track->focus().isEmpty()) {
        camera.frame(track->focus(), mapShare * std::min(area.width(), area.height()),
                     largestFramedCell * textScale);
    }
    return camera;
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

void Exhibit::paintFrame(QPainter& painter, const Theme& theme, const Camera& camera, const QRectF& outside,
                         const QColor& ground) const {
    if (camera.showsAll()) {
        return;
    }
    // A mask stands in for a clip, because Qt 6.4 leaves clips out of SVG files.
    constexpr double rounding = 10;
    QPainterPath mask;
    mask.addRect(outside);
    mask.addRoundedRect(camera.area(), rounding, rounding);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(mask, ground);
    if (!track->focus().isEmpty()) {
        paintMap(painter, theme, camera, *track);
    }
    painter.restore();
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
