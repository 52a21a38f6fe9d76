#include "puzzles/cow/cow_art.h"

#include "render/lettering.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

constexpr double smallestDetailedCell = 13;
constexpr double smallestCodedCell = 38;
constexpr double smallestMarkedCell = 7;
constexpr double smallestRoomyCell = 26;
constexpr QRgb hide = 0x33302e;

void drawCow(QPainter& painter, QPointF heading, const Theme& theme) {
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

/// Draws the board's nine squares with one of them filled, on whole pixels so that it does not blur.
void drawSquareMap(QPainter& painter, int chosen, const QColor& ink, const QColor& blank, double pixel) {
    const double pitch = std::round(0.135 / pixel) * pixel;
    const double gap = std::max(std::round(0.02 / pixel), 1.0) * pixel;
    const QPointF corner(-std::round((3 * pitch - gap) / 2 / pixel) * pixel,
                         -std::round(0.04 / pixel) * pixel);
    for (int square = 0; square < Board::squares; ++square) {
        const auto [row, column] = std::div(square, 3);
        painter.fillRect(QRectF(corner + QPointF(column, row) * pitch, QSizeF(pitch - gap, pitch - gap)),
                         square == chosen ? ink : blank);
    }
}

/// A small paper fills its cell, with its letter over the two digits of its square. A large one has its code
/// over a map of the board.
void drawPaper(QPainter& painter, Paper paper, const Scene& scene, bool isSpent) {
    const Theme& theme = scene.theme();
    const auto shade = [&](const QColor& colour) {
        return theme.greyInPrint(isSpent ? mix(colour, theme.floor, 0.62) : colour);
    };
    const QColor ink = shade(theme.print ? Qt::black : letterColourOnPaper(paper.letter));
    const QString code = QString::fromStdString(nameOf(paper));
    const double pixel = 1 / scene.camera().cellPixels();
    const auto snapped = [pixel](double length) { return std::round(length / pixel) * pixel; };
    const bool isLarge = scene.cellSize() >= smallestCodedCell;
    const double half = isLarge ? snapped(0.43) : std::floor(0.5 / pixel) * pixel - pixel / 2;
    const double rounding = paper.letter == Letter::O ? 0.2 : 0.07;
    painter.setPen(QPen(mix(ink, shade(Qt::white), 0.35), std::max(pixel, 0.022)));
    painter.setBrush(shade(Qt::white));
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), rounding, rounding);
    painter.setPen(Qt::NoPen);
    if (isLarge) {
        drawLetters(painter, code, {0, -0.225}, 0.22, ink);
        drawSquareMap(painter, paper.square, ink, shade(0xd9d6cc), pixel);
    } else {
        const double height = snapped(0.34);
        drawLetters(painter, code.first(1), {0, -pixel - height / 2}, height, ink);
        drawLetters(painter, code.sliced(1), {0, pixel + height / 2}, height, shade(0x1c1b18));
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
    if (theme.print) {
        return letter == Letter::M ? 0x000000 : 0x555555;
    }
    return theme.dark ? QColor(letter == Letter::M ? 0xff9560 : 0x74b4ff) : letterColourOnPaper(letter);
}

QColor letterColourOnPaper(Letter letter) {
    return letter == Letter::M ? 0xbd4513 : 0x1a5fae;
}

QColor trailColour(const Theme& theme) {
    if (theme.print) {
        return Qt::black;
    }
    return theme.dark ? 0xf0cf85 : 0x7d5a26;
}

void paintCow(Scene& scene, QPointF centre, QPointF heading, double stride) {
    const double size = 1.1 * scene.camera().pieceSize();
    QPainter& painter = scene.painter();
    if (scene.cellSize() <
        smallestRoomyCell) { // Among hundreds of small papers the cow needs a halo to be found.
        painter.setBrush(faded(scene.theme().accent, 0.75));
        painter.drawEllipse(centre, 0.6 * size, 0.6 * size);
    }
    painter.save();
    painter.translate(centre - QPointF(0, 0.07 * size * std::sin(stride * std::numbers::pi)));
    painter.rotate(7 * std::sin(2 * stride * std::numbers::pi));
    painter.scale(size, size);
    drawCow(painter, heading, scene.theme());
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
    scene.stamp({"paper", variant}, centreOf(cell), 1,
                [&](QPainter& painter) { drawPaper(painter, paper, scene, isSpent); });
}

void paintPapers(Scene& scene, const CowMaze& maze, Board board) {
    const QRect cells = scene.visibleCells(maze.grid);
    if (scene.cellSize() >= smallestMarkedCell || scene.isVector() || cells.isEmpty()) {
        forEachPaper(maze, board, cells, [&scene](Cell cell, Paper paper, bool isSpent) {
            paintPaper(scene, cell, paper, isSpent);
        });
        return;
    }
    // Tens of thousands of tiny papers are drawn faster as one image, with a pixel for each cell.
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
