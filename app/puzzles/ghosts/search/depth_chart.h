#pragma once

#include "render/theme.h"

#include <QWidget>

namespace boomoo::app {

/// Plots states against depth, on a logarithmic scale.
class DepthChart : public QWidget {
    Q_OBJECT

public:
    /// Points are (depth, states).
    struct Line {
        QPolygonF points;
        int series;
    };

    explicit DepthChart(const Theme& theme);

    void add(Line line);

    /// Series differ in their dashes as well as their colours.
    QPen penOf(int series) const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Theme& m_theme;
    std::vector<Line> m_lines;
};

} // namespace boomoo::app
