#pragma once

#include "model/tone.h"

#include <QColor>

namespace boomoo::app {

/// A puzzle's own colours in one of the two themes.
struct Tint {
    QColor accent;
    QColor wall;
    QColor floor;
};

/// Print is black, white and grey, for pictures only.
enum class Look { Light, Dark, Print };

/// Every colour of the window and its pictures.
struct Theme {
    Theme(Look look, const Tint& tint);

    bool dark;
    bool print;
    QColor accent; ///< Under white text.
    QColor wall;
    QColor floor;
    QColor wallFace; ///< The side of a wall that looks down the screen.
    QColor seam;     ///< Between two floor cells.

    QColor backdrop; ///< Behind the maze.
    QColor panel;
    QColor well; ///< A field or tile on a panel.
    QColor line;
    QColor text;
    QColor muted;
    QColor link; ///< The accent, as text.
    QColor good;
    QColor warning;
    QColor bad;

    QColor colourOf(Tone tone) const;

    /// A colour of the art's own, which in print turns grey.
    QColor own(const QColor& colour) const;
};

/// From `a` at 0 to `b` at 1.
QColor mix(const QColor& a, const QColor& b, double share);

QColor faded(QColor colour, double opacity);

} // namespace boomoo::app
