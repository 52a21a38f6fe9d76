#include "puzzles/cow/paper_art.h"

#include "puzzles/cow/cow_art.h"
#include "render/lettering.h"

#include <cmath>

namespace boomoo::app {
namespace {

// These sizes of a cell are in device pixels, since those decide what can be read.
constexpr double smallestMarkedCell = 7;
constexpr double smallestDetailedCell = 13;
constexpr double smallestOneLineCell = 32;
/// From this many logical pixels on, a paper has room for a map of the board.
constexpr double smallestMappedCell = 52;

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

/// A paper has its letter over the two digits of its square. A large one has its code over a map of the
/// board.
void drawPaper(QPainter& painter, Paper paper, const Scene& scene, PaperLook look) {
    const auto [ground, edge, letter, digits] = coloursOf(paper.letter, look, scene.theme());
    const QString code = QString::fromStdString(nameOf(paper));
    const double pixel = 1 / scene.camera().cellPixels();
    const auto snapped = [pixel](double length) { return std::round(length / pixel) * pixel; };
    const bool isRoomy = 1 / pixel >= smallestOneLineCell;
    const double border = look == PaperLook::Awaited ? std::max(2 * pixel, 0.06) : std::max(pixel, 0.022);
    const double half = (isRoomy ? snapped(0.45) : std::floor(0.5 / pixel) * pixel) - border / 2;
    const double rounding = paper.letter == Letter::O ? 0.24 : 0.08;
    // Among the many papers of a large maze, one that has receded is only its code.
    const bool isReceded = look == PaperLook::Receded;
    const bool hasCard = !isReceded || scene.camera().isSmall();
    const bool isMapped = hasCard && scene.cellSize() >= smallestMappedCell;
    if (hasCard) {
        painter.setPen(QPen(edge, border));
        painter.setBrush(ground);
        painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), rounding, rounding);
        painter.setPen(Qt::NoPen);
    }
    const QFont::Weight weight = isReceded ? QFont::Medium : QFont::Bold;
    if (isMapped) {
        drawLetters(painter, code, {0, -0.22}, 0.21, letter, weight);
        drawSquareMap(painter, paper.square, letter, mix(ground, letter, 0.24), pixel);
    } else if (isRoomy && isReceded) {
        drawLetters(painter, code, {}, snapped(std::clamp(9 / scene.cellSize(), 0.19, 0.25)), letter, weight);
    } else {
        const double height = snapped(isRoomy ? 0.29 : 0.33);
        const double apart = snapped(0.05) + height / 2;
        drawLetters(painter, code.first(1), {0, -apart}, height, letter, weight);
        drawLetters(painter, code.sliced(1), {0, apart}, height, digits, weight);
    }
}

/// The route takes the middle of the cell, so the code stands in the two upper corners.
void drawCrossedPaper(QPainter& painter, Paper paper, const Scene& scene) {
    const QString code = QString::fromStdString(nameOf(paper));
    const PaperColours colours = coloursOf(paper.letter, PaperLook::Receded, scene.theme());
    const double height = std::clamp(8 / scene.cellSize(), 0.16, 0.22);
    painter.setPen(QPen(colours.edge, 0.022));
    painter.setBrush(colours.ground);
    painter.drawRoundedRect(QRectF(-0.46, -0.46, 0.92, 0.92), 0.08, 0.08);
    for (const auto& [text, side] : {std::pair(code.first(1), -1), std::pair(code.sliced(1), 1)}) {
        drawLetters(painter, text, {side * (0.43 - lettersWidth(text, height) / 2), height / 2 - 0.41},
                    height, colours.letter);
    }
}

QColor markColour(Letter letter, PaperLook look, const Theme& theme) {
    return mix(letterColour(letter, theme), theme.floor, look == PaperLook::Receded ? 0.65 : 0);
}

/// Calls `visit(cell, paper)` for each paper among the cells.
template <typename Visit>
void forEachPaper(const CowMaze& maze, const QRect& cells, Visit visit) {
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        const auto end = maze.papers.upper_bound({row, cells.right()});
        for (auto entry = maze.papers.lower_bound({row, cells.left()}); entry != end; ++entry) {
            visit(entry->first, entry->second);
        }
    }
}

/// Tens of thousands of tiny papers are drawn faster as one image, with a pixel for each cell.
void paintSpecks(Scene& scene, const CowMaze& maze, const QRect& cells, const PaperLooks& lookOf) {
    const auto ink = [&scene](Letter letter, PaperLook look) {
        return markColour(letter, look, scene.theme()).rgb();
    };
    const std::array inks{ink(Letter::M, PaperLook::Plain), ink(Letter::M, PaperLook::Receded),
                          ink(Letter::O, PaperLook::Plain), ink(Letter::O, PaperLook::Receded)};
    QImage specks(cells.size(), QImage::Format_ARGB32_Premultiplied);
    specks.fill(Qt::transparent);
    forEachPaper(maze, cells, [&](Cell cell, Paper paper) {
        const bool isReceded = lookOf(cell, paper) == PaperLook::Receded;
        specks.setPixel(cell.column - cells.left(), cell.row - cells.top(),
                        inks[(paper.letter == Letter::O ? 2 : 0) + (isReceded ? 1 : 0)]);
    });
    scene.painter().drawImage(QRectF(cells), specks);
}

} // namespace

PaperColours coloursOf(Letter letter, PaperLook look, const Theme& theme) {
    const QColor ink = theme.print ? Qt::black : letterColourOnPaper(letter);
    switch (look) {
    case PaperLook::Plain: return {Qt::white, mix(ink, Qt::white, 0.35), ink, theme.greyInPrint(0x1c1b18)};
    case PaperLook::Awaited: return {Qt::white, theme.dark ? letterColour(letter, theme) : ink, ink, ink};
    case PaperLook::Written: return {ink, Qt::white, Qt::white, Qt::white};
    case PaperLook::Receded:
    case PaperLook::Crossed: break;
    }
    const QColor ground = theme.dark ? mix(theme.floor, theme.wall, 0.22) : mix(theme.floor, Qt::white, 0.5);
    const QColor faint =
        legibleOn(theme.floor, mix(mix(theme.muted, letterColour(letter, theme), 0.25), ground, 0.4));
    return {ground, mix(ground, faint, 0.14), faint, faint};
}

void paintPaper(Scene& scene, Cell cell, Paper paper, PaperLook look) {
    if (scene.camera().cellPixels() < smallestDetailedCell) {
        const QColor ink = markColour(paper.letter, look, scene.theme());
        if (paper.letter == Letter::O) {
            scene.dot(centreOf(cell), 0.68, ink);
        } else {
            scene.fill(rectOf(cell).adjusted(0.2, 0.2, -0.2, -0.2), ink);
        }
        return;
    }
    const quint64 variant = static_cast<quint64>(paper.letter) << 16 | paper.square << 8 |
                            static_cast<int>(look) << 1 | (scene.camera().isSmall() ? 1 : 0);
    scene.stamp({"paper", variant}, centreOf(cell), 1, [&](QPainter& painter) {
        if (look == PaperLook::Crossed) {
            drawCrossedPaper(painter, paper, scene);
        } else {
            drawPaper(painter, paper, scene, look);
        }
    });
}

void paintPapers(Scene& scene, const CowMaze& maze, const PaperLooks& lookOf) {
    const QRect cells = scene.visibleCells(maze.grid);
    if (scene.camera().cellPixels() < smallestMarkedCell && !scene.isVector() && !cells.isEmpty()) {
        paintSpecks(scene, maze, cells, lookOf);
        return;
    }
    forEachPaper(maze, cells,
                 [&](Cell cell, Paper paper) { paintPaper(scene, cell, paper, lookOf(cell, paper)); });
}

PaperLook lookWith(Board board, Paper paper) {
    return board.at(paper.square) == Letter::None ? PaperLook::Plain : PaperLook::Receded;
}

void paintPapers(Scene& scene, const CowMaze& maze, Board board) {
    paintPapers(scene, maze, [board](Cell, Paper paper) { return lookWith(board, paper); });
}

} // namespace boomoo::app
