#pragma once

#include <QFont>
#include <QPainter>

namespace boomoo::app {

/// The window's lengths are given for a font of this many pixels.
inline constexpr int designFontPixels = 13;

/// Such a length at the size that the window's font has now.
int scaled(double pixels);

/// The size of the window's font, against that one.
double textScale();
/// The window's font, at such a size.
QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);

/// The font of pictures, which no setting changes: Inter where it is installed, else the system's.
QFont artFont(int pixels, QFont::Weight weight = QFont::Normal);

/// Draws bold text as outlines, centred on a point, with capitals of the given height. Outlines scale with
/// the painter, and look the same in an SVG file on a machine without the font.
void drawLetters(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& colour);

/// The advance of a text, which is remembered: labels are measured again for every frame.
double textWidth(const QString& text, const QFont& font);
double lettersWidth(const QString& text, double height);

/// How far apart to label an axis: the smallest of 1, 2, 5, 10, 20 and so on that is at least `steps`.
int roundStride(double steps);

/// The text with places to break in each word that is too long for a line.
QString withBreaks(QString text);

} // namespace boomoo::app
