#include "puzzles/ghosts/search/depth_chart.h"

#include "model/words.h"
#include "puzzles/ghosts/search/textbook_search.h"
#include "render/lettering.h"

#include <algorithm>

namespace boomoo::app {

DepthChart::DepthChart(const std::vector<RecordedSearch>& searches) {
    std::optional<int> steps;
    for (const RecordedSearch& search : searches) {
        const SearchRecord* record = search.record.get();
        Series& series = m_series.emplace_back(Series{record});
        series.seek(record->expansionCount());
        steps = record->result() == SearchRecord::Result::Found ? record->plan().steps() : steps;
        m_deepest = std::max<int>(m_deepest, series.counts[0].size() + series.counts[1].size() - 1);
        for (const std::vector<int>& counts : series.counts) {
            for (const int count : counts) {
                m_decades = std::max(m_decades, qCeil(std::log10(std::max(count, 1))));
            }
        }
    }
    m_goalDepth = steps.value_or(m_deepest);
    m_deepest = std::max(m_deepest, m_goalDepth);
}

void DepthChart::paint(Scene& scene, const QRectF& area, int expansions) {
    const QRectF plot = area.marginsRemoved(QMarginsF(48, 20, 8, 30) * scene.textUnits(1));
    if (plot.isEmpty()) {
        return;
    }
    paintAxes(scene, plot);
    for (Series& series : m_series) {
        const TextbookSearch search = TextbookSearch::of(series.record->algorithm());
        series.seek(std::min(expansions, series.record->expansionCount()));
        for (const Side side : {Side::Start, Side::Goal}) {
            const std::vector<int>& counts = series.counts[static_cast<int>(side)];
            const int stride = 1 + static_cast<int>(counts.size() / (plot.width() * scene.cellSize() / 2));
            QPolygonF line;
            for (int depth = 0; depth < std::ssize(counts) && counts[depth] > 0; depth += stride) {
                line << plot.bottomLeft() +
                            QPointF(plot.width() * (side == Side::Goal ? m_goalDepth - depth : depth) /
                                        m_deepest,
                                    -plot.height() * std::log10(counts[depth]) / m_decades);
            }
            QPainter& painter = scene.painter();
            painter.setPen(QPen(search.colourIn(scene.theme()), scene.textUnits(2), search.dashes,
                                Qt::RoundCap, Qt::BevelJoin));
            painter.drawPolyline(line);
            painter.setPen(Qt::NoPen);
        }
    }
}

void DepthChart::Series::seek(int wanted) {
    if (wanted < expansions - wanted) { // Counting afresh is the shorter way.
        counts = {};
        expansions = 0;
    }
    for (int expansion = std::min(wanted, expansions); expansion < std::max(wanted, expansions);
         ++expansion) {
        const auto [parent, depth, side] = record->entry(record->expanded(expansion));
        std::vector<int>& byDepth = counts[static_cast<int>(side)];
        if (depth >= std::ssize(byDepth)) {
            byDepth.resize(depth + 1);
        }
        byDepth[depth] += wanted > expansions ? 1 : -1;
    }
    expansions = wanted;
}

void DepthChart::paintAxes(Scene& scene, const QRectF& plot) const {
    const QColor ink = scene.theme().muted;
    const double pixel = scene.textUnits(1);
    const int decadeStride = qCeil(12 * pixel * m_decades / plot.height());
    for (int decade = 0; decade <= m_decades; ++decade) {
        const double y = plot.bottom() - plot.height() * decade / m_decades;
        scene.fill(QRectF(plot.left(), y, plot.width(), pixel), scene.theme().line);
        if (decade % decadeStride == 0) {
            scene.label(Words::number(std::llround(std::pow(10, decade))), {plot.left() - 5 * pixel, y},
                        {ink, 10, Qt::AlignRight});
        }
    }
    for (int depth = 0, stride = roundStride(m_deepest * 36 * pixel / plot.width()); depth <= m_deepest;
         depth += stride) {
        scene.label(Words::number(depth),
                    {plot.left() + plot.width() * depth / m_deepest, plot.bottom() + 6 * pixel},
                    {ink, 10, Qt::AlignTop});
    }
    scene.label(tr("States expanded at each depth"), {plot.center().x() - 20 * pixel, plot.top() - 9 * pixel},
                {ink, 11, Qt::AlignBottom, true});
    scene.label(tr("steps from the start"), {plot.center().x(), plot.bottom() + 19 * pixel},
                {ink, 10, Qt::AlignTop});
}

} // namespace boomoo::app
