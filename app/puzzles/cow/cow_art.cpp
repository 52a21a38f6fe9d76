#include "puzzles/cow/cow_art.h"

#include "render/lettering.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

constexpr double smallestDetailedCell = 13;
constexpr double smallestMarkedCell = 7;
constexpr double smallestRoomyCell = 26;
constexpr QRgb hide = 0x33302e;

void drawCow(QPainter& painter, QPointF heading) {
    const QPen outline(QColor(hide), 0.028, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const QPointF turn = heading * 0.035;
    for (const double side : {-1.0, 1.0}) {
        QPainterPath horn({side * 0.1, -0.28});
        horn.cubicTo(side * 0.2, -0.31, side * 0.2, -0.38, side * 0.19, -0.46);
        horn.cubicTo(side * 0.32, -0.39, side * 0.31, -0.26, side * 0.2, -0.2);
        QPainterPath ear({side * 0.22, -0.17});
        ear.quadTo(side * 0.36, -0.26, side * 0.47, -0.13);
        ear.quadTo(side * 0.37, 0.01, side * 0.22, -0.05);
        painter.setPen(outline);
        painter.setBrush(QColor(0xf0cf85));
        painter.drawPath(horn);
        painter.setBrush(QColor(side < 0 ? 0x4a4542 : 0xffffff));
        painter.drawPath(ear);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0xf3a9b2));
        painter.drawEllipse(QPointF(side * 0.345, -0.122), 0.058, 0.03);
    }
    const QRectF head(-0.26, -0.32, 0.52, 0.6);
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(head, 0.21, 0.21);
    QPainterPath patch({-0.05, -0.32});
    patch.arcTo(QRectF(head.topLeft(), QSizeF(0.42, 0.42)), 90, 90);
    patch.lineTo(-0.26, 0.02);
    patch.cubicTo(-0.02, 0.08, 0.04, -0.16, -0.05, -0.32);
    painter.fillPath(patch, QColor(0x4a4542));
    painter.setPen(outline);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(head, 0.21, 0.21);
    painter.setBrush(QColor(0xf6b5bd));
    painter.drawRoundedRect(QRectF(-0.3, 0.06, 0.6, 0.34).translated(turn.x(), 0), 0.17, 0.17);
    painter.setPen(Qt::NoPen);
    for (const double side : {-1.0, 1.0}) {
        const QPointF eye = QPointF(side * 0.12, -0.085) + turn / 2;
        painter.setBrush(Qt::white);
        painter.drawEllipse(eye, 0.064, 0.07);
        painter.setBrush(QColor(hide));
        painter.drawEllipse(eye + turn / 2, 0.04, 0.046);
        painter.setBrush(QColor(0x9c5560));
        painter.drawEllipse(QPointF(side * 0.11 + 1.5 * turn.x(), 0.2), 0.034, 0.044);
    }
    QPainterPath smile({-0.07 + turn.x(), 0.305});
    smile.quadTo(turn.x(), 0.35, 0.07 + turn.x(), 0.305);
    painter.strokePath(smile, QPen(QColor(0x9c5560), 0.022, Qt::SolidLine, Qt::RoundCap));
}

/// The letter, and beside it a little board with the paper's square filled in.
void drawPaper(QPainter& painter, Paper paper, const Theme& theme, bool isSpent, double pixel) {
    const auto shade = [&](const QColor& colour) {
        return isSpent ? mix(colour, theme.floor, 0.68) : colour;
    };
    const QColor ink = shade(letterColourOnPaper(paper.letter));
    const QRectF sheet(-0.44, -0.31, 0.88, 0.62);
    if (!isSpent) {
        painter.setBrush(QColor(0, 0, 0, 46));
        painter.drawRoundedRect(sheet.translated(0, 0.035), 0.08, 0.08);
    }
    painter.setBrush(shade(Qt::white));
    painter.drawRoundedRect(sheet, 0.08, 0.08);
    drawLetters(painter, QChar(static_cast<char>(paper.letter)), {-0.215, 0}, 0.29, ink);
    // On whole pixels, or the little board would blur at contest size.
    const double pitch = std::max(std::round(0.128 / pixel), 2.0) * pixel;
    const double gap = std::max(std::round(0.02 / pixel), 1.0) * pixel;
    const QPointF corner(std::round(0.02 / pixel) * pixel,
                         -std::round((3 * pitch - gap) / 2 / pixel) * pixel);
    for (int square = 0; square < Board::squares; ++square) {
        const auto [row, column] = std::div(square, 3);
        const QRectF box(corner + QPointF(column, row) * pitch, QSizeF(pitch - gap, pitch - gap));
        if (square == paper.square) {
            painter.fillRect(box.adjusted(-gap / 2, -gap / 2, gap / 2, gap / 2), ink);
        } else {
            painter.fillRect(box, shade(0xd2cfc4));
        }
    }
}

QColor markColour(Letter letter, bool isSpent, const Theme& theme) {
    return mix(letterColour(letter, theme), theme.floor, isSpent ? 0.7 : 0);
}

/// Calls `visit(cell, paper, isSpent)` for each paper among the cells.
template <typename Visit>
void forEachPaper(const CowMaze& maze, Board board, const QRect& cells, Visit visit) {
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const auto end = maze.papers.upper_bound({row, cells.right()});
        for (auto entry = maze.papers.lower_bound({row, cells.left()}); entry != end; ++entry) {
            visit(entry->first, entry->second, board.at(entry->second.square) != Letter::None);
        }
    }
}

} // namespace

QColor letterColour(Letter letter, const Theme& theme) {
    return theme.dark ? QColor(letter == Letter::M ? 0xff9560 : 0x74b4ff) : letterColourOnPaper(letter);
}

QColor letterColourOnPaper(Letter letter) {
    return letter == Letter::M ? 0xc8501e : 0x1f66b5;
}

QColor trailColour(const Theme& theme) {
    return theme.dark ? 0xf0cf85 : 0x94703c;
}

void paintCow(Scene& scene, QPointF centre, QPointF heading, double stride) {
    const double size = scene.atLeast(1.04, std::clamp(scene.camera().area().height() / 18, 12.0, 28.0));
    QPainter& painter = scene.painter();
    if (scene.cellSize() <
        smallestRoomyCell) { // Among hundreds of small papers she needs a halo to be found.
        painter.setBrush(faded(scene.theme().accent, 0.75));
        painter.drawEllipse(centre, 0.6 * size, 0.6 * size);
    }
    painter.save();
    painter.translate(centre - QPointF(0, 0.07 * size * std::sin(stride * std::numbers::pi)));
    painter.rotate(7 * std::sin(2 * stride * std::numbers::pi));
    painter.scale(size, size);
    drawCow(painter, heading);
    painter.restore();
}

void paintPaper(Scene& scene, Cell cell, Paper paper, bool isSpent) {
    if (scene.cellSize() < smallestDetailedCell) {
        const QColor ink = markColour(paper.letter, isSpent, scene.theme());
        if (paper.letter == Letter::O) {
            scene.dot(centreOf(cell), 0.68, ink);
        } else {
            scene.fill(rectOf(cell).adjusted(0.2, 0.2, -0.2, -0.2), ink);
        }
        return;
    }
    const quint64 variant = static_cast<quint64>(paper.letter) << 8 | paper.square << 1 | (isSpent ? 1 : 0);
    scene.stamp({"paper", variant}, centreOf(cell), 0.9, [&](QPainter& painter) {
        drawPaper(painter, paper, scene.theme(), isSpent, 1 / scene.camera().cellPixels());
    });
}

void paintPapers(Scene& scene, const CowMaze& maze, Board board) {
    const QRect cells = scene.visibleCells(maze.grid);
    if (scene.cellSize() >= smallestMarkedCell || scene.isVector() || cells.isEmpty()) {
        forEachPaper(maze, board, cells, [&scene](Cell cell, Paper paper, bool isSpent) {
            paintPaper(scene, cell, paper, isSpent);
        });
        return;
    }
    // Tens of thousands of specks go faster as one image, with a pixel for each cell.
    const auto ink = [&scene](Letter letter, bool isSpent) {
        return markColour(letter, isSpent, scene.theme()).rgb();
    };
    const std::array inks{ink(Letter::M, false), ink(Letter::M, true), ink(Letter::O, false),
                          ink(Letter::O, true)};
    QImage specks(cells.size(), QImage::Format_ARGB32_Premultiplied);
    specks.fill(Qt::transparent);
    forEachPaper(maze, board, cells, [&](Cell cell, Paper paper, bool isSpent) {
        specks.setPixel(cell.column - cells.left(), cell.row - cells.top(),
                        inks[(paper.letter == Letter::O ? 2 : 0) + (isSpent ? 1 : 0)]);
    });
    scene.painter().drawImage(QRectF(cells), specks);
}

void paintRange(Scene& scene, std::span<const Cell> cells) {
    scene.fill(cells, scene.theme().dark ? QColor(150, 220, 130, 52) : QColor(120, 190, 90, 62));
}

} // namespace boomoo::app
