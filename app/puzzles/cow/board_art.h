#pragma once

#include "render/theme.h"

#include <boomoo/cow.h>

#include <QPainter>

namespace boomoo::app {

/// A letter on a large board is this fraction of its square high.
inline constexpr double boardLetterHeight = 0.54;

QRectF squareRect(const QRectF& board, int square);
/// Returns the square at a point, or -1.
int squareAt(const QRectF& board, QPointF point);

/// These colour a board, and its squares that spell MOO.
QColor boardColour(const Theme& theme);
QColor litSquareColour(const Theme& theme);

/// Draws the card and the lines of a board without letters.
void drawEmptyBoard(QPainter& painter, const QRectF& rect, const Theme& theme);
/// Lights the squares that spell MOO, one after another as `glow` rises to 1.
void drawWinningLines(QPainter& painter, const QRectF& rect, const Theme& theme, Board board,
                      double glow = 1);
void drawBoard(QPainter& painter, const QRectF& rect, const Theme& theme, Board board);
/// Draws a board with large letters, so that it can be read however small it is. It fills a unit square round
/// the origin.
void drawBoardCard(QPainter& painter, Board board, const Theme& theme, const QPen& edge);

} // namespace boomoo::app
