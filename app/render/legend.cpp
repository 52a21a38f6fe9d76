#include "render/legend.h"

#include "render/lettering.h"

#include <QFontMetricsF>

namespace boomoo::app {
namespace {

// These lengths are in pixels at a text scale of 1.
constexpr int fontPixels = 11;
constexpr double signSide = 12;
constexpr double afterSign = 5;
constexpr double afterEntry = 13;
constexpr double legendRowHeight = 17;
constexpr double legendPadding = 4;

QFont fontAt(double textScale) {
    return artFont(std::max(qRound(fontPixels * textScale), 1));
}

/// Returns each entry's place, which is the middle of its left edge.
std::vector<QPointF> placesOf(const Legend& legend, double width, double textScale) {
    const QFont font = fontAt(textScale);
    std::vector<QPointF> places;
    QPointF next(0, (legendPadding + legendRowHeight / 2) * textScale);
    std::size_t rowStart = 0;
    const auto endRow = [&] {
        for (; rowStart < places.size(); ++rowStart) {
            places[rowStart].rx() += (width - next.x() + afterEntry * textScale) / 2;
        }
        next = {0, next.y() + legendRowHeight * textScale};
    };
    for (const LegendEntry& entry : legend) {
        const double needed = (signSide + afterSign) * textScale + textWidth(entry.text, font);
        if (next.x() > 0 && next.x() + needed > width - 2 * legendPadding * textScale) {
            endRow();
        }
        places.push_back(next);
        next.rx() += needed + afterEntry * textScale;
    }
    endRow();
    return places;
}

} // namespace

double legendHeight(const Legend& legend, double width, double textScale) {
    return legend.empty() ? 0
                          : std::ceil(placesOf(legend, width, textScale).back().y() +
                                      (legendRowHeight / 2 + legendPadding) * textScale);
}

void paintLegend(QPainter& painter, const Legend& legend, const QRectF& area, const Theme& theme,
                 double textScale) {
    const std::vector<QPointF> places = placesOf(legend, area.width(), textScale);
    const QFont font = fontAt(textScale);
    for (std::size_t entry = 0; entry < legend.size(); ++entry) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate((area.topLeft() + places[entry] + QPointF(signSide * textScale / 2, 0)).toPoint());
        painter.setFont(font);
        painter.setPen(theme.print ? theme.text : theme.muted);
        painter.drawText(
            QPointF((signSide / 2 + afterSign) * textScale, qRound(QFontMetricsF(font).capHeight() / 2)),
            legend[entry].text);
        painter.setPen(Qt::NoPen);
        painter.scale(signSide * textScale, signSide * textScale);
        legend[entry].sign(painter);
        painter.restore();
    }
}

Scene::Art tileSign(const QColor& fill, const QColor& edge, double rounding) {
    return [=](QPainter& painter) {
        const double half = edge.alpha() > 0 ? 0.43 : 0.5;
        painter.setPen(QPen(edge, 0.14));
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), rounding, rounding);
    };
}

Scene::Art lineSign(const QColor& colour, Qt::PenStyle style, double width) {
    return [=](QPainter& painter) {
        QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
        if (style != Qt::SolidLine) {
            pen.setDashPattern({style == Qt::DotLine ? 1.0 : 2.4, 1.2});
        }
        painter.setPen(pen);
        painter.drawLine(QPointF(-0.6, 0), QPointF(0.6, 0));
    };
}

Scene::Art lettersSign(const QString& letters, const QColor& colour) {
    return [=](QPainter& painter) { drawLetters(painter, letters, {}, 0.7, colour); };
}

} // namespace boomoo::app
