#include "puzzles/ghosts/states/cell_numbers.h"

#include "render/lettering.h"

#include <QCoreApplication>

#include <algorithm>

namespace boomoo::app {
namespace {

constexpr double smallestNumberedCell = 17;

/// `height` is that of the digits.
void drawTag(QPainter& painter, const QString& digits, QPointF centre, double height, const Theme& theme) {
    const QPointF half = QPointF(0.44 * digits.size() + 0.4, 0.85) * height;
    painter.setBrush(theme.text);
    painter.drawRoundedRect(QRectF(centre - half, centre + half), height / 2, height / 2);
    drawLetters(painter, digits, centre, height, theme.panel);
}

} // namespace

void paintCellNumbers(Scene& scene, const Grid& grid, const std::function<int(Cell)>& numberOf,
                      std::span<const Cell> marked) {
    const QRect cells = scene.cellSize() >= smallestNumberedCell ? scene.visibleCells(grid) : QRect();
    const double height = scene.atLeast(0.15, 6.5);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const Cell cell{row, column};
            if (const int number = numberOf(cell); number >= 0 && std::ranges::count(marked, cell) == 0) {
                scene.stamp({"number", static_cast<quint64>(number)}, centreOf(cell), 1,
                            [&](QPainter& painter) {
                                const QString digits = QString::number(number);
                                const double size = std::min(height, 0.95 / digits.size());
                                drawLetters(painter, digits,
                                            {-0.42 + lettersWidth(digits, size) / 2, -0.36 + size / 2}, size,
                                            faded(scene.theme().text, 0.72));
                            });
            }
        }
    }
    for (const Cell cell : marked) {
        if (const int number = numberOf(cell); number >= 0) {
            drawTag(scene.painter(), QString::number(number),
                    centreOf(cell) - QPointF(0.36, 0.42) * scene.camera().pieceSize(),
                    std::max(scene.textUnits(7.5), 0.15), scene.theme());
        }
    }
}

LegendEntry cellNumberEntry(const Theme& theme) {
    return {[theme](QPainter& painter) { drawTag(painter, QStringLiteral("7"), {}, 0.6, theme); },
            QCoreApplication::translate("CellNumbers", "cell number")};
}

} // namespace boomoo::app
