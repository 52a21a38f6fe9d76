#pragma once

#include "model/tone.h"

#include <QColor>

namespace boomoo::app {

/// A tint holds a puzzle's own colours in one of the two themes.
struct Tint {
    QColor accent;
    QColor wall;
    QColor floor;
};

/// Print is black, white and grey, for pictures only.
enum class Look { Light, Dark, Print };

/// A theme holds every colour of the window and its pictures.
struct Theme {
    Theme(Look look, const Tint& tint);

    bool dark;
    bool print;
    QColor accent; ///< The accent is dark enough to lie under white text.
    QColor wall;
    QColor floor;
    QColor wallFace; ///< This colours the side of a wall that faces down the screen.
    QColor seam;     ///< This colours the line between two floor cells.

    QColor backdrop; ///< The backdrop lies behind the maze.
    QColor panel;
    QColor well; ///< This colours a field or a tile on a panel.
    QColor line;
    QColor edge; ///< This colours the lines that must be seen, such as those between a board's squares.
    QColor text;
    QColor muted;
    QColor link; ///< This is the shade of the accent that is used for text.
    QColor good;
    QColor warning;
    QColor bad;

    QColor colourOf(Tone tone) const;

    /// Returns the colour unchanged, or as a grey in the print look.
    QColor greyInPrint(const QColor& colour) const;
};

/// Blends two colours. A `share` of 0 gives `a`, and 1 gives `b`.
QColor mix(const QColor& a, const QColor& b, double share);

QColor faded(QColor colour, double opacity);

/// These are the contrasts that the WCAG ask of text, and of shapes that must be told apart or counted.
inline constexpr double textContrast = 4.5;
inline constexpr double shapeContrast = 3;

/// Returns the WCAG's contrast ratio, from 1 to 21.
double contrast(const QColor& a, const QColor& b);
/// Darkens a colour on a light ground, or lightens it on a dark one, just enough to reach a contrast.
QColor legibleOn(const QColor& ground, const QColor& colour, double wanted = textContrast);

} // namespace boomoo::app
