#pragma once

#include "render/legend.h"

#include <boomoo/experimental/pair_table.h>

#include <QCoreApplication>

namespace boomoo::app {

/// A search's states are drawn, in the table and on the maze, as tiles whose colour follows their distance.
/// Those found from the goal are round, and those that wait in a queue are hollow.
class WaveArt {
    Q_DECLARE_TR_FUNCTIONS(WaveArt)

public:
    using Square = PairTable::Square;

    /// Below this size, in logical pixels, a state is a plain speck of colour.
    static constexpr double smallestTile = 9;
    static constexpr double smallestNumberedTile = 15;

    /// On each `Side`, the depth in `deepest` gets the brightest colour.
    WaveArt(const Theme& theme, std::array<int, 2> deepest);

    QColor unseenColour() const;

    QRgb speckOf(const Square& square) const;
    /// The tile shows its distance, if there is room.
    void paintTile(Scene& scene, QPointF centre, double side, const Square& square) const;

    /// `hasQueue` is false for a search that is over.
    Legend legend(bool isTwoWay, bool hasQueue) const;
    /// This legend is for squares that hold many states each.
    Legend legendOfMany(bool isTwoWay) const;

private:
    static constexpr int shades = 24;

    QColor colourOf(const Square& square) const;
    static QColor paler(const QColor& colour);
    QColor waitingColour(Side side) const;

    const Theme& m_theme;
    std::array<int, 2> m_deepest;
    std::array<std::array<QColor, shades>, 2> m_ramps;
    std::array<QRgb, 2> m_waitingSpecks;
    QColor m_both; ///< A square with states from both sides has this colour.
};

} // namespace boomoo::app
