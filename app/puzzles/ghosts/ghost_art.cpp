#include "puzzles/ghosts/ghost_art.h"

#include "render/lettering.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

constexpr std::array<QRgb, GhostMaze::maxGhosts> ghostColours{
    0xf6a53b, 0x58c4f1, 0xee8cc9, 0x7fd67a, 0xf3e05a, 0xb49cff, 0xff7b6e, 0x4fdcc4, 0xd9b48f,
    0x7f9dff, 0xc4e24f, 0xe07df2, 0xdfe3ec, 0xffc9a1, 0xb3e5fb, 0xfac4e4, 0xbdf0c0, 0xcfae2e,
    0xd9ccff, 0xe8657f, 0x2fb39f, 0xd98347, 0x4aa0e0, 0x8fb544, 0xbf7fc4, 0x9aa7b8};
constexpr QRgb darkInk = 0x1b1a2b;

QPainterPath bodyOutline(double sway) {
    constexpr double half = 0.36;
    constexpr int points = 30;
    QPainterPath path;
    path.moveTo(-half, -0.07);
    path.arcTo(-half, -0.43, 2 * half, 2 * half, 180, -180);
    for (int point = 0; point <= points; ++point) {
        const double share = 1.0 * point / points;
        path.lineTo(half * (1 - 2 * share),
                    0.375 + 0.045 * std::cos(2 * std::numbers::pi * (3 * share + sway)));
    }
    path.closeSubpath();
    return path;
}

void drawEye(QPainter& painter, QPointF centre, const GhostPose& pose, const QColor& ink) {
    if (pose.isHome) {
        QPainterPath smile(centre + QPointF(-0.075, 0.03));
        smile.quadTo(centre + QPointF(0, -0.11), centre + QPointF(0.075, 0.03));
        painter.strokePath(smile, QPen(ink, 0.042, Qt::SolidLine, Qt::RoundCap));
        return;
    }
    centre += pose.gaze * 0.025;
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, 0.105, 0.12);
    painter.setBrush(ink);
    painter.drawEllipse(centre + pose.gaze * 0.05, 0.055, 0.06);
}

} // namespace

QColor bodyColour(char letter, const Theme& theme) {
    return theme.print ? 0xdddddd : ghostColours[letter - 'a'];
}

QColor inkColour(char letter, const Theme& theme) {
    if (theme.print) {
        return Qt::black;
    }
    const QColor body = bodyColour(letter, theme);
    return theme.dark ? body
                      : QColor::fromHslF(body.hslHueF(), body.hslSaturationF() * 0.85F,
                                         body.lightnessF() * 0.42F + 0.14F);
}

void drawGhost(QPainter& painter, char letter, const Theme& theme, const GhostPose& pose) {
    const QColor colour = bodyColour(letter, theme);
    const QColor ink = theme.greyInPrint(darkInk);
    QLinearGradient shading(0, -0.45, 0, 0.45);
    shading.setColorAt(0, mix(colour, Qt::white, 0.2));
    shading.setColorAt(1, colour);
    painter.setBrush(shading);
    painter.setPen(QPen(mix(colour, ink, theme.print ? 1 : 0.5), theme.print ? 0.035 : 0.022, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(bodyOutline(pose.sway));
    painter.setPen(Qt::NoPen);
    drawEye(painter, {-0.135, -0.155}, pose, ink);
    drawEye(painter, {0.135, -0.155}, pose, ink);
    drawLetters(painter, QChar(letter), {0, 0.145}, 0.25, ink);
}

void paintGhost(Scene& scene, char letter, QPointF centre, const GhostPose& pose) {
    const double size = scene.camera().pieceSize();
    if (scene.visible().adjusted(-size, -size, size, size).contains(centre)) {
        QPainter& painter = scene.painter();
        painter.save();
        painter.translate(centre);
        painter.scale(size, size);
        drawGhost(painter, letter, scene.theme(), pose);
        painter.restore();
    }
}

void paintGoal(Scene& scene, char letter, Cell cell) {
    const double size = scene.camera().pieceSize();
    const Theme& theme = scene.theme();
    const quint64 variant = static_cast<quint64>(size * 256) << 8 | letter;
    scene.stamp({"goal", variant}, centreOf(cell), size, [&](QPainter& painter) {
        const QColor ink = inkColour(letter, theme);
        painter.scale(size, size);
        painter.setPen(QPen(ink, 0.055));
        painter.setBrush(mix(theme.floor, bodyColour(letter, theme), 0.16));
        painter.drawEllipse(QPointF(), 0.33, 0.33);
        drawLetters(painter, QChar(letter).toUpper(), {}, 0.28, ink);
    });
}

void paintGoalTag(Scene& scene, char letter, Cell cell) {
    const double size = scene.camera().pieceSize();
    const QPointF centre = centreOf(cell) + QPointF(0.31, -0.31) * size;
    QPainter& painter = scene.painter();
    painter.setPen(QPen(inkColour(letter, scene.theme()), 0.035 * size));
    painter.setBrush(scene.theme().panel);
    painter.drawEllipse(centre, 0.16 * size, 0.16 * size);
    painter.setPen(Qt::NoPen);
    drawLetters(painter, QChar(letter).toUpper(), centre, 0.16 * size, inkColour(letter, scene.theme()));
}

void paintGhostsAt(Scene& scene, const GhostMaze& maze, std::span<const std::optional<Cell>> cells) {
    for (const Ghost& ghost : maze.ghosts) {
        if (ghost.goal) {
            paintGoal(scene, ghost.letter, *ghost.goal);
        }
    }
    for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
        if (cells[ghost]) {
            paintGhost(scene, maze.ghosts[ghost].letter, centreOf(*cells[ghost]),
                       {.isHome = cells[ghost] == maze.ghosts[ghost].goal});
        }
    }
    for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
        const std::optional<Cell>& goal = maze.ghosts[ghost].goal;
        if (goal && std::ranges::count(cells, goal) > 0) {
            paintGoalTag(scene, maze.ghosts[ghost].letter, *goal);
        }
    }
}

void paintClash(Scene& scene, QPointF centre) {
    const double size = scene.camera().pieceSize();
    QPolygonF star;
    for (int point = 0; point < 16; ++point) {
        const double angle = point * std::numbers::pi / 8;
        star << centre + QPointF(std::sin(angle), std::cos(angle)) * size * (point % 2 == 0 ? 0.33 : 0.21);
    }
    QPainter& painter = scene.painter();
    painter.setPen(QPen(Qt::white, 0.03 * size));
    painter.setBrush(scene.theme().greyInPrint(0xe5383b));
    painter.drawPolygon(star);
    painter.setPen(Qt::NoPen);
    drawLetters(painter, QStringLiteral("!"), centre, 0.25 * size, Qt::white);
}

} // namespace boomoo::app
