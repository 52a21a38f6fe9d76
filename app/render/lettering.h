#pragma once

#include <QFont>
#include <QPainter>

namespace boomoo::app {

/// The window's lengths are given for a font of this many pixels.
inline constexpr int designFontPixels = 13;

/// Converts a length given for `designFontPixels` to the current size of the window's font.
int scaled(double pixels);

/// Returns the size of the window's font divided by `designFontPixels`.
double textScale();
/// Returns the window's font at a size that is scaled as `scaled` does.
QFont uiFont(int pixels, QFont::Weight weight = QFont::Normal);

/// Returns the system's font family, and then one for Chinese. The system may otherwise choose the Japanese
/// forms of Chinese characters.
QStringList systemFamilies();
/// Returns the font for code and for a maze's text.
QFont fixedFont();

/// Returns the font of pictures, which no setting changes. It is Inter or Roboto if one is installed, and
/// otherwise the system's.
QFont artFont(int pixels, QFont::Weight weight = QFont::Normal);

/// Draws text as outlines, centred on a point, with capitals of the given height. Outlines scale with
/// the painter, and look the same in an SVG file on a machine without the font.
void drawLetters(QPainter& painter, const QString& text, QPointF centre, double height, const QColor& colour,
                 QFont::Weight weight = QFont::Bold);

/// Returns a text's width. Widths are cached, because labels are measured again for every frame.
double textWidth(const QString& text, const QFont& font);
double lettersWidth(const QString& text, double height);

/// Returns how far apart to label an axis: the smallest of 1, 2, 5, 10, 20 and so on that is at least
/// `steps`.
int roundStride(double steps);

/// Returns the text with places to break in each word that is too long for a line.
QString withBreaks(QString text);

} // namespace boomoo::app
