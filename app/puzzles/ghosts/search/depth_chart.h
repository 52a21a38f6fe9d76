#pragma once

#include "render/scene.h"

#include <boomoo/experimental/ghost_search.h>

#include <QCoreApplication>

namespace boomoo::app {

/// The chart plots how many states each search has expanded at each depth, on a logarithmic scale.
class DepthChart {
    Q_DECLARE_TR_FUNCTIONS(DepthChart)

public:
    /// The records must outlive the chart.
    explicit DepthChart(const std::vector<RecordedSearch>& searches);

    /// The chart shows each search after this many expansions, or at its end.
    void paint(Scene& scene, const QRectF& area, int expansions);

private:
    struct Series {
        const SearchRecord* record;
        int expansions = 0;
        std::array<std::vector<int>, 2> counts; ///< The indices are the side and the depth.

        void seek(int wanted);
    };

    void paintAxes(Scene& scene, const QRectF& plot) const;

    std::vector<Series> m_series;
    int m_goalDepth = 1; ///< A search from the goal begins at this depth.
    int m_deepest = 1;
    int m_decades = 1;
};

} // namespace boomoo::app
