#include "puzzles/cow/cow_art.h"

#include "render/lettering.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

constexpr double smallestRoomyCell = 26;
constexpr QRgb hide = 0x33302e;

void drawCalmFace(QPainter& painter, QPointF turn, const Theme& theme) {
    for (const double side : {-1.0, 1.0}) {
        const QPointF eye = QPointF(side * 0.12, -0.085) + turn / 2;
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, 0.064, 0.07);
        painter.setBrush(theme.greyInPrint(hide));
        painter.drawEllipse(eye + turn / 2, 0.04, 0.046);
        painter.setBrush(theme.greyInPrint(0x9c5560));
        painter.drawEllipse(QPointF(side * 0.11 + 1.5 * turn.x(), 0.2), 0.034, 0.044);
    }
    QPainterPath smile({-0.07 + turn.x(), 0.305});
    smile.quadTo(turn.x(), 0.35, 0.07 + turn.x(), 0.305);
    painter.strokePath(smile, QPen(theme.greyInPrint(0x9c5560), 0.022, Qt::SolidLine, Qt::RoundCap));
}

void drawGladFace(QPainter& painter, const Theme& theme) {
    for (const double side : {-1.0, 1.0}) {
        QPainterPath eye({side * 0.13 - 0.065, -0.055});
        eye.quadTo(side * 0.13, -0.185, side * 0.13 + 0.065, -0.055);
        // The left eye lies on her dark patch.
        painter.strokePath(
            eye, QPen(side < 0 ? Qt::white : theme.greyInPrint(hide), 0.042, Qt::SolidLine, Qt::RoundCap));
        painter.setBrush(theme.greyInPrint(0x9c5560));
        painter.drawEllipse(QPointF(side * 0.11, 0.135), 0.028, 0.024);
    }
    QPainterPath mouth({-0.17, 0.205});
    mouth.cubicTo(-0.15, 0.41, 0.15, 0.41, 0.17, 0.205);
    mouth.closeSubpath();
    painter.fillPath(mouth, theme.greyInPrint(0x6e2433));
    painter.setBrush(theme.greyInPrint(0xf0707f));
    painter.drawEllipse(QPointF(0, 0.32), 0.075, 0.036);
}

/// Draws a sun with twelve rays, which fills a circle of radius 1.
void drawRays(QPainter& painter, const Theme& theme) {
    constexpr int points = 24;
    QPolygonF sun;
    for (int point = 0; point < points; ++point) {
        const double angle = 2 * std::numbers::pi * point / points;
        sun << QPointF(std::sin(angle), std::cos(angle)) * (point % 2 == 0 ? 1 : 0.74);
    }
    painter.setPen(QPen(winColour(theme), 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.greyInPrint(0xffe27a));
    painter.drawPolygon(sun);
}

void drawCow(QPainter& painter, QPointF heading, bool isGlad, const Theme& theme) {
    const QPen outline(theme.greyInPrint(hide), 0.028, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const QPointF turn = heading * 0.035;
    for (const double side : {-1.0, 1.0}) {
        QPainterPath horn({side * 0.1, -0.28});
        horn.cubicTo(side * 0.2, -0.31, side * 0.2, -0.38, side * 0.19, -0.46);
        horn.cubicTo(side * 0.32, -0.39, side * 0.31, -0.26, side * 0.2, -0.2);
        QPainterPath ear({side * 0.22, -0.17});
        ear.quadTo(side * 0.36, -0.26, side * 0.47, -0.13);
        ear.quadTo(side * 0.37, 0.01, side * 0.22, -0.05);
        painter.setPen(outline);
        painter.setBrush(theme.greyInPrint(0xf0cf85));
        painter.drawPath(horn);
        painter.setBrush(theme.greyInPrint(side < 0 ? 0x4a4542 : 0xffffff));
        painter.drawPath(ear);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.greyInPrint(0xf3a9b2));
        painter.drawEllipse(QPointF(side * 0.345, -0.122), 0.058, 0.03);
    }
    const QRectF head(-0.26, -0.32, 0.52, 0.6);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(head, 0.21, 0.21);
    QPainterPath patch({-0.05, -0.32});
    patch.arcTo(QRectF(head.topLeft(), QSizeF(0.42, 0.42)), 90, 90);
    patch.lineTo(-0.26, 0.02);
    patch.cubicTo(-0.02, 0.08, 0.04, -0.16, -0.05, -0.32);
    painter.fillPath(patch, theme.greyInPrint(0x4a4542));
    painter.setPen(outline);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(head, 0.21, 0.21);
    painter.setBrush(theme.greyInPrint(0xf6b5bd));
    painter.drawRoundedRect(QRectF(-0.3, 0.06, 0.6, 0.34).translated(turn.x(), 0), 0.17, 0.17);
    painter.setPen(Qt::NoPen);
    if (isGlad) {
        drawGladFace(painter, theme);
    } else {
        drawCalmFace(painter, turn, theme);
    }
}

} // namespace

QColor letterColour(Letter letter, const Theme& theme) {
    if (theme.print) {
        return letter == Letter::M ? 0x000000 : 0x555555;
    }
    return theme.dark ? QColor(letter == Letter::M ? 0xff9a68 : 0x7fbaff) : letterColourOnPaper(letter);
}

QColor letterColourOnPaper(Letter letter) {
    return letter == Letter::M ? 0xb03a0a : 0x1a5fae;
}

QColor trailColour(const Theme& theme) {
    if (theme.print) {
        return Qt::black;
    }
    return theme.dark ? 0xf5c95f : 0xb5730a;
}

void paintJoy(Scene& scene, QPointF centre, double joy) {
    const double radius = 0.9 * scene.camera().pieceSize() * std::min(4 * joy, 1.0);
    QPainter& painter = scene.painter();
    painter.save();
    painter.translate(centre);
    painter.rotate(60 * joy);
    painter.scale(radius, radius);
    drawRays(painter, scene.theme());
    painter.restore();
}

void paintCow(Scene& scene, QPointF centre, const CowPose& pose) {
    using std::numbers::pi;
    const double size = 1.1 * scene.camera().pieceSize();
    QPainter& painter = scene.painter();
    painter.save();
    painter.translate(centre);
    painter.scale(size, size);
    if (pose.joy == 0 && scene.cellSize() < smallestRoomyCell) {
        // Among hundreds of small papers the cow needs a halo to be found.
        painter.setBrush(faded(scene.theme().accent, 0.75));
        painter.drawEllipse(QPointF(), 0.6, 0.6);
    }
    const double jump = std::abs(std::sin(3 * pi * pose.joy)) * (1 - pose.joy);
    painter.translate(0, -0.07 * std::sin(pose.stride * pi) - 0.45 * jump);
    painter.rotate(7 * std::sin(2 * pose.stride * pi) + 16 * std::sin(3 * pi * pose.joy) * (1 - pose.joy));
    drawCow(painter, pose.heading, pose.joy > 0, scene.theme());
    painter.restore();
}

QColor winColour(const Theme& theme) {
    return theme.print ? Qt::black : QColor(theme.dark ? 0xe8c04a : 0xad7c00);
}

QColor nextPaperColour(const Theme& theme) {
    return theme.print ? Qt::black : QColor(theme.dark ? 0xff7ad0 : 0xc2188b);
}

QColor rangeColour(const Theme& theme) {
    return theme.greyInPrint(theme.dark ? QColor(230, 210, 110, 60) : QColor(120, 190, 90, 72));
}

void paintRange(Scene& scene, std::span<const Cell> cells) {
    scene.fill(cells, rangeColour(scene.theme()));
}

} // namespace boomoo::app
