#include "puzzles/cow/board_art.h"

#include "puzzles/cow/cow_art.h"
#include "render/camera.h"
#include "render/lettering.h"

#include <algorithm>

namespace boomoo::app {
namespace {

/// Draws the two pairs of lines. They stop `gap` short of the rectangle's edges.
void drawLines(QPainter& painter, const QRectF& rect, const QPen& pen, double gap) {
    painter.setPen(pen);
    for (const double share : {1 / 3.0, 2 / 3.0}) {
        const QPointF crossing = rect.topLeft() + QPointF(rect.width(), rect.height()) * share;
        painter.drawLine(QPointF(crossing.x(), rect.top() + gap), QPointF(crossing.x(), rect.bottom() - gap));
        painter.drawLine(QPointF(rect.left() + gap, crossing.y()), QPointF(rect.right() - gap, crossing.y()));
    }
    painter.setPen(Qt::NoPen);
}

} // namespace

QRectF squareRect(const QRectF& board, int square) {
    const double pitch = board.width() / 3;
    const double inset = std::max(1.5, pitch / 14);
    const auto [row, column] = std::div(square, 3);
    return QRectF(board.left() + column * pitch, board.top() + row * pitch, pitch, pitch)
        .adjusted(inset, inset, -inset, -inset);
}

int squareAt(const QRectF& board, QPointF point) {
    const Cell cell = cellAt((point - board.topLeft()) * 3 / board.width());
    return Grid(3, 3).contains(cell) ? cell.row * 3 + cell.column : -1;
}

QColor boardColour(const Theme& theme) {
    return theme.dark ? QColor(0x232334) : Qt::white;
}

QColor litSquareColour(const Theme& theme) {
    return theme.greyInPrint(theme.dark ? 0x483b10 : 0xffeba0);
}

void drawEmptyBoard(QPainter& painter, const QRectF& rect, const Theme& theme) {
    const double rounding = std::max(rect.width() / 26, 4.0);
    painter.setPen(QPen(mix(theme.edge, boardColour(theme), 0.5), 1));
    painter.setBrush(boardColour(theme));
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), rounding, rounding);
    drawLines(painter, rect, QPen(theme.edge, std::max(rect.width() / 100, 1.0), Qt::SolidLine, Qt::RoundCap),
              rect.width() / 20);
}

void drawWinningLines(QPainter& painter, const QRectF& rect, const Theme& theme, Board board, double glow) {
    for (const std::array<int, 3>& line : board.winningLines()) {
        for (int place = 0; place < 3; ++place) {
            const int square = line[board.at(line[0]) == Letter::M ? place : 2 - place];
            const double lit = std::clamp(6 * glow - place, 0.0, 1.0);
            const QRectF box = squareRect(rect, square);
            painter.setPen(QPen(faded(winColour(theme), lit), box.width() / 34));
            painter.setBrush(faded(litSquareColour(theme), lit));
            painter.drawRoundedRect(box, box.width() / 7, box.width() / 7);
        }
    }
    painter.setPen(Qt::NoPen);
}

void drawBoard(QPainter& painter, const QRectF& rect, const Theme& theme, Board board) {
    drawEmptyBoard(painter, rect, theme);
    drawWinningLines(painter, rect, theme, board);
    for (int square = 0; square < Board::squares; ++square) {
        if (const Letter letter = board.at(square); letter != Letter::None) {
            const QRectF box = squareRect(rect, square);
            drawLetters(painter, QChar(static_cast<char>(letter)), box.center(), box.height() * 0.62,
                        letterColour(letter, theme));
        }
    }
}

void drawBoardCard(QPainter& painter, Board board, const Theme& theme, const QPen& edge) {
    constexpr double pitch = 0.29;
    const auto centreOfSquare = [](int square) {
        const auto [row, column] = std::div(square, 3);
        return QPointF(column - 1, row - 1) * pitch;
    };
    const double outer = 0.5 - edge.widthF() / 2;
    painter.setPen(edge);
    painter.setBrush(boardColour(theme));
    painter.drawRoundedRect(QRectF(-outer, -outer, 2 * outer, 2 * outer), 0.14, 0.14);
    for (const std::array<int, 3>& line : board.winningLines()) {
        for (const int square : line) {
            painter.fillRect(QRectF(-pitch / 2, -pitch / 2, pitch, pitch).translated(centreOfSquare(square)),
                             litSquareColour(theme));
        }
    }
    drawLines(painter, QRectF(-1.5 * pitch, -1.5 * pitch, 3 * pitch, 3 * pitch), QPen(theme.edge, 0.018),
              0.03);
    for (int square = 0; square < Board::squares; ++square) {
        if (const Letter letter = board.at(square); letter != Letter::None) {
            drawLetters(painter, QChar(static_cast<char>(letter)), centreOfSquare(square), 0.19,
                        letterColour(letter, theme));
        }
    }
}

} // namespace boomoo::app
