#include "puzzles/ghosts/states/cell_numbers.h"

#include "render/lettering.h"

#include <QCoreApplication>

#include <algorithm>

namespace boomoo::app {
namespace {

// These sizes are in pixels.
constexpr double smallestNumberedCell = 17;
constexpr double smallestTaggedGoal = 24;

constexpr double tagHalfHeight = 0.85; ///< The unit is the height of the tag's digits.

/// `height` is that of the digits.
void drawTag(QPainter& painter, int number, QPointF centre, double height, const QColor& ground,
             const QColor& ink) {
    const QString digits = QString::number(number);
    const QPointF half = QPointF(0.44 * digits.size() + 0.4, tagHalfHeight) * height;
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(centre - half, centre + half), height / 2, height / 2);
    drawLetters(painter, digits, centre, height, ink);
}

} // namespace

CellNumbers::CellNumbers(const GhostMaze& maze, std::span<const Cell> pose, std::function<int(Cell)> numberOf)
    : m_grid(maze.grid), m_pose(pose), m_numberOf(std::move(numberOf)) {
    for (const Ghost& ghost : maze.ghosts) {
        if (std::ranges::count(pose, *ghost.goal) == 0) {
            m_freeGoals.push_back(*ghost.goal);
        }
    }
}

void CellNumbers::paintCorners(Scene& scene) const {
    const QRect cells = scene.cellSize() >= smallestNumberedCell ? scene.visibleCells(m_grid) : QRect();
    const double height = scene.atLeast(0.15, 6.5);
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const Cell cell{row, column};
            const int number = m_numberOf(cell);
            if (number < 0 || std::ranges::count(m_pose, cell) + std::ranges::count(m_freeGoals, cell) > 0) {
                continue;
            }
            scene.stamp({"number", static_cast<quint64>(number)}, centreOf(cell), 1, [&](QPainter& painter) {
                const QString digits = QString::number(number);
                const double size = std::min(height, 0.95 / digits.size());
                drawLetters(painter, digits, {-0.42 + lettersWidth(digits, size) / 2, -0.36 + size / 2}, size,
                            faded(scene.theme().text, 0.72));
            });
        }
    }
}

void CellNumbers::paintTags(Scene& scene) const {
    const Theme& theme = scene.theme();
    const double size = scene.camera().pieceSize();
    for (const Cell goal : m_freeGoals) {
        if (scene.cellSize() >= smallestTaggedGoal) {
            drawTag(scene.painter(), m_numberOf(goal), centreOf(goal) - QPointF(0.3, 0.33) * size,
                    scene.atLeast(0.15, 6.5), theme.floor, faded(theme.text, 0.72));
        }
    }
    const double height = std::max(scene.textUnits(7.5), 0.15);
    const QPointF aboveTheEyes(-0.36 * size, -0.33 * size - tagHalfHeight * height);
    for (const Cell cell : m_pose) {
        drawTag(scene.painter(), m_numberOf(cell), centreOf(cell) + aboveTheEyes, height, theme.text,
                theme.panel);
    }
}

LegendEntry CellNumbers::legendEntry(const Theme& theme) {
    return {[theme](QPainter& painter) { drawTag(painter, 7, {}, 0.6, theme.text, theme.panel); },
            QCoreApplication::translate("CellNumbers", "cell number")};
}

} // namespace boomoo::app
