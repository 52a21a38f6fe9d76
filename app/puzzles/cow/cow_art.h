#pragma once

#include "render/scene.h"

#include <boomoo/cow.h>

namespace boomoo::app {

/// `letterColour` is for text on a panel, and `letterColourOnPaper` is for a white ground in either theme.
QColor letterColour(Letter letter, const Theme& theme);
QColor letterColourOnPaper(Letter letter);
QColor trailColour(const Theme& theme);

struct CowPose {
    QPointF heading;   ///< The heading turns her face a little.
    double stride = 0; ///< This says how far she is through a step.
    double joy = 0;    ///< Her joy at a win runs from 0 to 1. She jumps on the way, and ends up smiling.
};

/// Paints the sun that shines behind her at a win.
void paintJoy(Scene& scene, QPointF centre, double joy);
void paintCow(Scene& scene, QPointF centre, const CowPose& pose = {});

QColor winColour(const Theme& theme);
QColor nextPaperColour(const Theme& theme);
QColor rangeColour(const Theme& theme);
/// Tints floor cells, which must be sorted, as places that the cow can reach.
void paintRange(Scene& scene, std::span<const Cell> cells);

} // namespace boomoo::app
