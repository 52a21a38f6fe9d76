#pragma once

#include "render/theme.h"

#include <boomoo/cow.h>

#include <QPainter>

namespace boomoo::app {

/// The tic-tac-toe board at one moment.
struct BoardMoment {
    Board board;
    Board target;        ///< Letters that are still to come show faintly.
    int arriving = -1;   ///< A square of `board` whose letter is on its way in.
    double progress = 1; ///< How far it has come.

    bool operator==(const BoardMoment&) const = default;
};

QRectF squareRect(const QRectF& board, int square);

/// The square at a point, or -1.
int squareAt(const QRectF& board, QPointF point);

QColor comingLetterColour(const Theme& theme);

void drawSquare(QPainter& painter, const QRectF& rect, const QColor& ground, const QString& text = {},
                const QColor& ink = {});

/// Winning lines are lit, and on a large board struck through.
void drawBoard(QPainter& painter, const QRectF& rect, const Theme& theme, const BoardMoment& moment);
/// A board that is read at a glance, however small: on a card, with large letters. It fills a unit square
/// round the origin.
void drawBoardCard(QPainter& painter, Board board, const Theme& theme, const QPen& edge);
QColor winColour(const Theme& theme);

} // namespace boomoo::app
