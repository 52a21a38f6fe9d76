#include "puzzles/ghosts/search/depth_chart.h"

#include "model/words.h"
#include "puzzles/ghosts/ghost_art.h"
#include "render/lettering.h"

#include <cmath>

namespace boomoo::app {

DepthChart::DepthChart(const Theme& theme) : m_theme(theme) {
    setAccessibleName(tr("States found at each depth"));
    setMinimumSize(scaled(520), 210);
}

void DepthChart::add(Line line) {
    m_lines.push_back(std::move(line));
    update();
}

QPen DepthChart::penOf(int series) const {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {inkColour(static_cast<char>('a' + series), m_theme), 2.4, styles[series], Qt::RoundCap,
            Qt::RoundJoin};
}

void DepthChart::paintEvent(QPaintEvent* /*event*/) {
    int deepest = 1;
    int decades = 1;
    for (const Line& line : m_lines) {
        const QRectF bounds = line.points.boundingRect();
        deepest = std::max(deepest, static_cast<int>(bounds.right()));
        decades = std::max(decades, static_cast<int>(std::ceil(std::log10(std::max(bounds.bottom(), 1.0)))));
    }
    const QRectF plot = QRectF(rect()).adjusted(scaled(72), scaled(26), -scaled(22), -scaled(38));
    const auto toScreen = [&](QPointF point) {
        return plot.bottomLeft() + QPointF(plot.width() * point.x() / deepest,
                                           -plot.height() * std::log10(std::max(point.y(), 1.0)) / decades);
    };
    QPainter painter(this);
    painter.setFont(uiFont(11));
    long long states = 1;
    for (int decade = 0; decade <= decades; ++decade, states *= 10) {
        const double y = toScreen({0, 1.0 * states}).y();
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), m_theme.line);
        painter.setPen(m_theme.muted);
        painter.drawText(QRectF(0, y - scaled(8), plot.left() - 8, scaled(16)),
                         Qt::AlignRight | Qt::AlignVCenter, Words::number(states));
    }
    for (int depth = 0, stride = roundStride(deepest / 10.0); depth <= deepest; depth += stride) {
        painter.drawText(
            QRectF(toScreen({1.0 * depth, 1}).x() - scaled(30), plot.bottom() + 4, scaled(60), scaled(16)),
            Qt::AlignCenter, Words::number(depth));
    }
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, tr("States found at each depth"));
    painter.drawText(QRectF(plot.left(), 0, plot.width(), height()), Qt::AlignHCenter | Qt::AlignBottom,
                     tr("Steps from the start"));

    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line& line : m_lines) {
        QPolygonF points;
        for (qsizetype index = 0, stride = line.points.size() / width() + 1; index < line.points.size();
             index += stride) {
            points << toScreen(line.points[index]);
        }
        painter.setPen(penOf(line.series));
        if (points.size() == 1) {
            painter.drawPoints(points);
        } else {
            painter.drawPolyline(points);
        }
    }
}

} // namespace boomoo::app
