#pragma once

#include "render/scene.h"

#include <vector>

namespace boomoo::app {

struct LegendEntry {
    Scene::Art sign; ///< The sign fills a unit square round the origin.
    QString text;
};

using Legend = std::vector<LegendEntry>;

/// Returns the height of the entries side by side, in as many centred rows as they need, or 0 if there are
/// none.
double legendHeight(const Legend& legend, double width, double textScale);
void paintLegend(QPainter& painter, const Legend& legend, const QRectF& area, const Theme& theme,
                 double textScale);

/// These make the signs that many legends use.
Scene::Art tileSign(const QColor& fill, const QColor& edge = Qt::transparent, double rounding = 0.2);
Scene::Art lineSign(const QColor& colour, Qt::PenStyle style = Qt::SolidLine, double width = 0.18);
Scene::Art lettersSign(const QString& letters, const QColor& colour);

} // namespace boomoo::app
