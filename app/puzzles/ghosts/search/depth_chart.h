#pragma once

#include "render/scene.h"

#include <boomoo/experimental/ghost_search.h>

#include <QCoreApplication>

namespace boomoo::app {

/// Plots how many states each search has expanded at each depth, on a logarithmic scale.
class DepthChart {
    Q_DECLARE_TR_FUNCTIONS(DepthChart)

public:
    /// The records must outlive the chart.
    explicit DepthChart(const std::vector<const SearchRecord*>& records);

    /// Series differ in their dashes as well as their colours.
    static QColor colourOf(int series, const Theme& theme);
    static Qt::PenStyle styleOf(int series);

    /// As it stands once each search has made this many expansions, or has ended.
    void paint(Scene& scene, const QRectF& area, int expansions);

private:
    struct Series {
        const SearchRecord* record;
        int expansions = 0;
        std::array<std::vector<int>, 2> counts; ///< By side and depth.

        void seek(int wanted);
    };

    void paintAxes(Scene& scene, const QRectF& plot) const;

    std::vector<Series> m_series;
    int m_goalDepth = 1; ///< Where a search from the goal begins.
    int m_deepest = 1;
    int m_decades = 1;
};

} // namespace boomoo::app
