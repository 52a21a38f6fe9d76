#include "puzzles/ghosts/ghost_art.h"

#include "render/lettering.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

constexpr std::array<QRgb, GhostMaze::maxGhosts> ghostColours{
    0xf6a53b, 0x4db8f5, 0xffb3bd, 0x7fd67a, 0xf3e05a, 0xb49cff, 0xff7b6e, 0x4fdcc4, 0xd9b48f,
    0x7f9dff, 0xc4e24f, 0xe07df2, 0xdfe3ec, 0xffc9a1, 0xb3e5fb, 0xfac4e4, 0xbdf0c0, 0xcfae2e,
    0xd9ccff, 0xe8657f, 0x2fb39f, 0xd98347, 0x4aa0e0, 0x8fb544, 0xbf7fc4, 0x9aa7b8};
constexpr QRgb darkInk = 0x1b1a2b;
/// A ghost is never drawn with fewer pixels than this across its cell.
constexpr double fewestGhostPixels = 7;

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

void drawEye(QPainter& painter, QPointF centre, const GhostPose& pose, const QColor& ink, const QColor& lid) {
    if (pose.settled > 0.5) {
        QPainterPath smile(centre + QPointF(-0.075, 0.03));
        smile.quadTo(centre + QPointF(0, -0.11), centre + QPointF(0.075, 0.03));
        painter.strokePath(smile, QPen(ink, 0.042, Qt::SolidLine, Qt::RoundCap));
        return;
    }
    centre += pose.gaze * 0.045;
    painter.setBrush(Qt::white);
    painter.drawEllipse(centre, 0.105, 0.12);
    painter.setBrush(ink);
    painter.drawEllipse(centre + pose.gaze * 0.055, 0.055, 0.06);
    if (pose.mood == GhostPose::Mood::Waiting) { // A waiting ghost lowers its eyelids.
        painter.setBrush(lid);
        painter.drawChord(QRectF(-0.11, -0.125, 0.22, 0.25).translated(centre), 12 * 16, 156 * 16);
    }
}

/// A waiting ghost wears the sign for pause, and one that gives way wears the road sign for that.
void drawMoodSign(QPainter& painter, GhostPose::Mood mood, const Theme& theme) {
    const QColor ink = theme.greyInPrint(darkInk);
    painter.save();
    painter.translate(0.3, -0.33);
    painter.setBrush(Qt::white);
    if (mood == GhostPose::Mood::Waiting) {
        painter.setPen(QPen(ink, 0.022));
        painter.drawEllipse(QPointF(), 0.15, 0.15);
        painter.fillRect(QRectF(-0.066, -0.075, 0.046, 0.15), ink);
        painter.fillRect(QRectF(0.02, -0.075, 0.046, 0.15), ink);
    } else {
        painter.setPen(QPen(theme.greyInPrint(0xd6302f), 0.055, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(QPolygonF({{-0.14, -0.11}, {0.14, -0.11}, {0, 0.13}}));
    }
    painter.restore();
}

} // namespace

QColor bodyColour(char letter, const Theme& theme) {
    return theme.print ? 0xdddddd : ghostColours[letter - 'a'];
}

QColor inkColour(char letter, const Theme& theme) {
    if (theme.print) {
        return Qt::black;
    }
    // The inks of a, b and c differ in lightness or along blue and yellow, which red-green blindness keeps.
    const QColor body = bodyColour(letter, theme);
    if (letter == 'c') {
        return theme.dark ? mix(body, Qt::white, 0.45) : QColor(0x5c0f2b);
    }
    const QColor deep =
        QColor::fromHslF(body.hslHueF(), body.hslSaturationF() * 0.9F, body.lightnessF() * 0.42F + 0.14F);
    return legibleOn(theme.floor, theme.dark ? body : deep);
}

std::vector<double> ghostSizes(const Camera& camera, std::span<const QPointF> centres) {
    const double smallest = std::min(fewestGhostPixels / camera.cellPixels(), camera.pieceSize());
    std::vector<double> sizes(centres.size(), camera.pieceSize());
    for (std::size_t one = 0; one < centres.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const QPointF apart = centres[one] - centres[other];
            const double fitting = std::max({std::abs(apart.x()) / ghostExtent.width(),
                                             std::abs(apart.y()) / ghostExtent.height(), smallest});
            sizes[one] = std::min(sizes[one], fitting);
            sizes[other] = std::min(sizes[other], fitting);
        }
    }
    return sizes;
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
    drawEye(painter, {-0.135, -0.155}, pose, ink, mix(colour, ink, 0.3));
    drawEye(painter, {0.135, -0.155}, pose, ink, mix(colour, ink, 0.3));
    drawLetters(painter, QChar(letter), {0, 0.16}, 0.25, ink);
    if (pose.mood != GhostPose::Mood::Plain) {
        drawMoodSign(painter, pose.mood, theme);
    }
}

void paintHomeGlow(Scene& scene, char letter, Cell cell, double settled) {
    QPainter& painter = scene.painter();
    painter.setPen(QPen(faded(inkColour(letter, scene.theme()), settled), 0.04));
    painter.setBrush(faded(bodyColour(letter, scene.theme()), 0.3 * settled));
    const double half = 0.33 + 0.14 * settled;
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half).translated(centreOf(cell)),
                            0.33 - 0.13 * settled, 0.33 - 0.13 * settled);
    painter.setPen(Qt::NoPen);
}

void paintGhost(Scene& scene, char letter, QPointF centre, double size, const GhostPose& pose) {
    if (scene.visible().adjusted(-size, -size, size, size).contains(centre)) {
        QPainter& painter = scene.painter();
        painter.save();
        painter.translate(centre);
        // A ghost that settles sinks a little, and then rests a little smaller.
        const double sinking = std::sin(std::numbers::pi * pose.settled);
        painter.scale(size * (1 - 0.1 * pose.settled), size * (1 - 0.1 * pose.settled - 0.14 * sinking));
        painter.translate(0, 0.07 * sinking);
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
        painter.setBrush(mix(theme.floor, theme.dark ? theme.wall : Qt::white, 0.5));
        painter.drawEllipse(QPointF(), 0.33, 0.33);
        drawLetters(painter, QChar(letter).toUpper(), {}, 0.28, ink);
    });
}

void paintGoalTag(Scene& scene, char letter, Cell cell) {
    const double size = scene.camera().pieceSize();
    const QPointF centre = centreOf(cell) + QPointF(-0.33, -0.33) * size;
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
    std::vector<std::size_t> placed;
    std::vector<QPointF> centres;
    for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
        if (cells[ghost]) {
            // Ghosts that share a cell stand side by side in it.
            const auto before = static_cast<double>(std::ranges::count(cells.first(ghost), cells[ghost]));
            const auto all = static_cast<double>(std::ranges::count(cells, cells[ghost]));
            placed.push_back(ghost);
            centres.push_back(centreOf(*cells[ghost]) + QPointF((before + 0.5) / all - 0.5, 0));
        }
    }
    const std::vector<double> sizes = ghostSizes(scene.camera(), centres);
    for (std::size_t place = 0; place < placed.size(); ++place) {
        const Ghost& ghost = maze.ghosts[placed[place]];
        paintGhost(scene, ghost.letter, centres[place], sizes[place],
                   {.settled = cells[placed[place]] == ghost.goal ? 1.0 : 0.0});
    }
    for (std::size_t ghost = 0; ghost < cells.size(); ++ghost) {
        const std::optional<Cell>& goal = maze.ghosts[ghost].goal;
        if (goal && std::ranges::count(cells, goal) > 0) {
            paintGoalTag(scene, maze.ghosts[ghost].letter, *goal);
        }
    }
}

void paintClash(Scene& scene, Cell one, Cell other) {
    const double size = 0.75 * scene.camera().pieceSize();
    const double margin = scene.camera().pieceSize() * 0.56 - 0.5;
    const QRectF place = (rectOf(one) | rectOf(other)).adjusted(-margin, -margin, margin, margin);
    const QPointF centre = place.topRight() + QPointF(0.08, -0.08) * size;
    QPolygonF star;
    for (int point = 0; point < 16; ++point) {
        const double angle = point * std::numbers::pi / 8;
        star << centre + QPointF(std::sin(angle), std::cos(angle)) * size * (point % 2 == 0 ? 0.36 : 0.24);
    }
    QPainter& painter = scene.painter();
    painter.setPen(QPen(scene.theme().bad, scene.atLeast(0.06, 2.5)));
    painter.setBrush(faded(scene.theme().bad, 0.28));
    painter.drawRoundedRect(place, 0.25 * size, 0.25 * size);
    painter.setPen(QPen(Qt::white, 0.03 * size));
    painter.setBrush(scene.theme().greyInPrint(0xd6302f));
    painter.drawPolygon(star);
    painter.setPen(Qt::NoPen);
    drawLetters(painter, QStringLiteral("!"), centre, 0.25 * size, Qt::white);
}

} // namespace boomoo::app
