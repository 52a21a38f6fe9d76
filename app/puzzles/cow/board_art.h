#pragma once

#include "render/theme.h"

#include <boomoo/cow.h>

#include <QPainter>

namespace boomoo::app {

/// A BoardMoment is the tic-tac-toe board at one moment.
struct BoardMoment {
    Board board;
    Board target;        ///< The letters of this board that are still to come show faintly.
    int arriving = -1;   ///< The letter on this square of `board` is just appearing.
    double progress = 1; ///< This says how far that letter has appeared, from 0 to 1.

    bool operator==(const BoardMoment&) const = default;
};

QRectF squareRect(const QRectF& board, int square);

/// Returns the square at a point, or -1.
int squareAt(const QRectF& board, QPointF point);

QColor comingLetterColour(const Theme& theme);

void drawSquare(QPainter& painter, const QRectF& rect, const QColor& ground, const QString& text = {},
                const QColor& ink = {});

/// Draws a board. Winning lines are highlighted, and on a large board they are also struck through.
void drawBoard(QPainter& painter, const QRectF& rect, const Theme& theme, const BoardMoment& moment);
/// Draws a board on a card with large letters, so that it can be read however small it is. It fills a unit
/// square round the origin.
void drawBoardCard(QPainter& painter, Board board, const Theme& theme, const QPen& edge);
QColor winColour(const Theme& theme);

} // namespace boomoo::app
