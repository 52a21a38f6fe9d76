#include "puzzles/ghosts/states/wave_art.h"

#include "render/lettering.h"

#include <algorithm>

namespace boomoo::app {
namespace {

Side sideOf(const WaveArt::Square& square) {
    return square.depths[0] != WaveArt::Square::unseen ? Side::Start : Side::Goal;
}

QColor rampAt(Side side, double share, const Theme& theme) {
    if (theme.print) {
        return side == Side::Start ? mix(0x8c8c8c, 0xcfcfcf, share) : mix(0x383838, 0x6c6c6c, share);
    }
    const std::array<QRgb, 3> stops = side == Side::Start ? std::array<QRgb, 3>{0x5d32b4, 0x3273cc, 0x3cc3bd}
                                                          : std::array<QRgb, 3>{0x9c2860, 0xd9503f, 0xf2a541};
    return share < 0.5 ? mix(stops[0], stops[1], 2 * share) : mix(stops[1], stops[2], 2 * share - 1);
}

} // namespace

WaveArt::WaveArt(const Theme& theme, std::array<int, 2> deepest)
    : m_theme(theme),
      m_deepest(deepest),
      m_waitingSpecks{waitingColour(Side::Start).rgb(), waitingColour(Side::Goal).rgb()},
      m_both(theme.print ? 0x7c7c7c : 0xb069d6) {
    for (const Side side : {Side::Start, Side::Goal}) {
        for (int shade = 0; shade < shades; ++shade) {
            m_ramps[static_cast<int>(side)][shade] = rampAt(side, shade / (shades - 1.0), theme);
        }
    }
}

QColor WaveArt::unseenColour() const {
    return m_theme.print ? 0xf0f0f0 : m_theme.dark ? m_theme.well : m_theme.line;
}

QRgb WaveArt::speckOf(const Square& square) const {
    return square.isWaiting ? m_waitingSpecks[static_cast<int>(sideOf(square))] : colourOf(square).rgb();
}

void WaveArt::paintTile(Scene& scene, QPointF centre, double side, const Square& square) const {
    const Side from = sideOf(square);
    const QColor fill = square.isWaiting ? mix(colourOf(square), m_theme.panel, 0.82) : colourOf(square);
    const QColor edge = square.isWaiting ? waitingColour(from) : Qt::transparent;
    const bool isRound = square.isSeen() && from == Side::Goal;
    const auto size = static_cast<quint64>(side * 64);
    scene.stamp(
        {"tile", size << 40 | quint64{fill.rgb()} << 2 | (isRound ? 2 : 0) | (square.isWaiting ? 1 : 0)},
        centre, side, [&](QPainter& painter) {
            const double width = square.isWaiting ? scene.atLeast(side * 0.06, 1.3) : 0;
            const double half = (side - width) / 2;
            const double radius = isRound ? half : side * 0.14;
            painter.setPen(square.isWaiting ? QPen(edge, width) : QPen(Qt::NoPen));
            painter.setBrush(fill);
            painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), radius, radius);
        });
    if (square.isSeen() && side * scene.cellSize() >= smallestNumberedTile) {
        const int depth = square.depths[static_cast<int>(from)];
        const QColor ink =
            square.isWaiting ? edge : m_theme.greyInPrint(qGray(fill.rgb()) > 135 ? 0x12202a : 0xffffff);
        const quint64 variant =
            size << 56 | quint64{ink.rgb() & 0xffffff} << 32 | static_cast<quint32>(depth);
        scene.stamp({"distance", variant}, centre, side, [&](QPainter& painter) {
            const QString digits = QString::number(depth);
            const double height = std::min(scene.atLeast(side * 0.3, 7), side * 0.92 / digits.size());
            drawLetters(painter, digits, {}, height, ink);
        });
    }
}

Legend WaveArt::legendOfMany(bool isTwoWay) const {
    Legend entries = legend(isTwoWay, true);
    entries.front().text = tr("fewest steps from the start, wherever the others are");
    entries.push_back({tileSign(paler(m_ramps[0][shades / 2])), tr("paler: more of its states are waiting")});
    if (isTwoWay) {
        entries.insert(entries.begin() + 2, {tileSign(m_both), tr("from both")});
    }
    return entries;
}

Legend WaveArt::legend(bool isTwoWay, bool hasQueue) const {
    const auto rampSign = [this](Side side) -> Scene::Art {
        return [ramp = m_ramps[static_cast<int>(side)], side](QPainter& painter) {
            QLinearGradient gradient(-0.5, 0, 0.5, 0);
            gradient.setStops({{0, ramp.front()}, {0.5, ramp[shades / 2]}, {1, ramp.back()}});
            const double radius = side == Side::Goal ? 0.5 : 0.2;
            painter.setBrush(gradient);
            painter.drawRoundedRect(QRectF(-0.5, -0.5, 1, 1), radius, radius);
        };
    };
    Legend legend{{rampSign(Side::Start), tr("steps from the start")}};
    if (isTwoWay) {
        legend.push_back({rampSign(Side::Goal), tr("steps from the goal")});
    }
    if (hasQueue) {
        legend.push_back({tileSign(Qt::transparent, waitingColour(Side::Start)), tr("waiting")});
        if (isTwoWay) {
            legend.push_back(
                {tileSign(Qt::transparent, waitingColour(Side::Goal), 0.43), tr("waiting, from the goal")});
        }
    }
    return legend;
}

QColor WaveArt::colourOf(const Square& square) const {
    if (!square.isSeen()) {
        return unseenColour();
    }
    const int side = static_cast<int>(sideOf(square));
    const int shade = std::min(square.depths[side] * (shades - 1) / std::max(m_deepest[side], 1), shades - 1);
    const bool isBoth = side == 0 && square.depths[1] != Square::unseen;
    const QColor& colour = isBoth ? m_both : m_ramps[side][shade];
    return square.holdsWaiting ? paler(colour) : colour;
}

QColor WaveArt::paler(const QColor& colour) {
    const auto lift = [](int channel) { return channel + (255 - channel) / 3; };
    return {lift(colour.red()), lift(colour.green()), lift(colour.blue())};
}

QColor WaveArt::waitingColour(Side side) const {
    if (m_theme.print) {
        return Qt::black;
    }
    if (side == Side::Start) {
        return m_theme.dark ? 0xa8f7d4 : 0x14854e;
    }
    return m_theme.dark ? 0xffe6a3 : 0x8a4300;
}

} // namespace boomoo::app
