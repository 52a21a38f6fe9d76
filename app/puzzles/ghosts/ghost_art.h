#pragma once

#include "render/scene.h"

#include <boomoo/ghosts.h>

namespace boomoo::app {

/// A ghost's colour, for its body, and for lines and letters on the floor or a panel.
QColor bodyColour(char letter, const Theme& theme);
QColor inkColour(char letter, const Theme& theme);

struct GhostPose {
    QPointF gaze;    ///< Where it looks; no longer than 1.
    double sway = 0; ///< The phase of its hem, in turns.
    bool isHome = false;
};

/// Fills a unit square round the origin.
void drawGhost(QPainter& painter, char letter, const Theme& theme, const GhostPose& pose = {});

void paintGhost(Scene& scene, char letter, QPointF centre, const GhostPose& pose = {});
void paintGoal(Scene& scene, char letter, Cell cell);

/// A small sign, in the cell's corner, for a goal that a ghost hides.
void paintGoalTag(Scene& scene, char letter, Cell cell);

/// The goals, and the ghosts standing still on the given cells.
void paintGhostsAt(Scene& scene, const GhostMaze& maze, std::span<const std::optional<Cell>> cells);

/// Marks a cell in which a rule is broken.
void paintClash(Scene& scene, QPointF centre);

} // namespace boomoo::app
