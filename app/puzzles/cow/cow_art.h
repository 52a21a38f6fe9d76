#pragma once

#include "render/scene.h"

#include <boomoo/cow.h>

namespace boomoo::app {

/// `letterColour` is for text on a panel, and `letterColourOnPaper` is for a white ground in either theme.
QColor letterColour(Letter letter, const Theme& theme);
QColor letterColourOnPaper(Letter letter);
QColor trailColour(const Theme& theme);

/// Paints the cow. `heading` turns her face a little, and `stride` is how far she is through a step.
void paintCow(Scene& scene, QPointF centre, QPointF heading = {}, double stride = 0);

void paintPaper(Scene& scene, Cell cell, Paper paper, bool isSpent);

/// Paints the papers in view. Those whose square is filled on the board are dimmed.
void paintPapers(Scene& scene, const CowMaze& maze, Board board = {});

QColor nextPaperColour(const Theme& theme);
QColor rangeColour(const Theme& theme);
/// Tints floor cells, which must be sorted, as places that the cow can reach.
void paintRange(Scene& scene, std::span<const Cell> cells);

} // namespace boomoo::app
