#pragma once

#include "render/scene.h"

#include <boomoo/ghosts.h>

namespace boomoo::app {

/// `bodyColour` is for a ghost's body, and `inkColour` is for its lines and letters on the floor or a panel.
QColor bodyColour(char letter, const Theme& theme);
QColor inkColour(char letter, const Theme& theme);

struct GhostPose {
    QPointF gaze;    ///< The ghost looks along this vector, which is no longer than 1.
    double sway = 0; ///< This is the phase of the wave in its lower edge, where 1 is a full cycle.
    bool isHome = false;
};

/// Draws a ghost that fills a unit square round the origin.
void drawGhost(QPainter& painter, char letter, const Theme& theme, const GhostPose& pose = {});

void paintGhost(Scene& scene, char letter, QPointF centre, const GhostPose& pose = {});
void paintGoal(Scene& scene, char letter, Cell cell);

/// Paints a small sign, in the cell's corner, for a goal that a ghost hides.
void paintGoalTag(Scene& scene, char letter, Cell cell);

/// Paints the goals, and the ghosts standing still on the given cells.
void paintGhostsAt(Scene& scene, const GhostMaze& maze, std::span<const std::optional<Cell>> cells);

/// Marks a cell in which a rule is broken.
void paintClash(Scene& scene, QPointF centre);

} // namespace boomoo::app
