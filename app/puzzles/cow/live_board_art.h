#pragma once

#include "render/camera.h"
#include "render/theme.h"

#include <boomoo/cow.h>

#include <QPainter>

#include <optional>

namespace boomoo::app {

/// A flight takes a paper's letter from the maze to the board.
struct Flight {
    /// The letter reaches its square at this progress. Then it settles there, or bounces off.
    static constexpr double contact = 0.6;

    Cell from;
    Paper paper;
    bool writes = true;
    double progress = 1; ///< At 1 the flight is over, and its dotted line remains.
    double opacity = 1;  ///< What remains of a flight fades when the next step begins.
};

/// A BoardMoment is the tic-tac-toe board at one moment.
struct BoardMoment {
    Board board; ///< A letter is on this board once it has reached its square.
    std::optional<Flight> flight;
    double glow = 1; ///< A line that spells MOO lights up as this rises from 0 to 1.
};

/// Paints the board beside the maze that `camera` shows, and the flight between them.
void paintLiveBoard(QPainter& painter, const QRectF& rect, const Camera& camera, const Theme& theme,
                    const BoardMoment& moment);

} // namespace boomoo::app
