#pragma once

#include "render/scene.h"

#include <boomoo/ghosts.h>

namespace boomoo::app {

/// `bodyColour` is for a ghost's body, and `inkColour` is for its lines and letters on the floor or a panel.
QColor bodyColour(char letter, const Theme& theme);
QColor inkColour(char letter, const Theme& theme);

struct GhostPose {
    enum class Mood { Plain, Waiting, GivingWay };

    QPointF gaze;       ///< The ghost looks along this vector, which is no longer than 1.
    double sway = 0;    ///< This is the phase of the wave in its lower edge, where 1 is a full cycle.
    double settled = 0; ///< This rises from 0 to 1 as the ghost settles on its goal.
    Mood mood = Mood::Plain;
};

/// A ghost of size 1 fits in this rectangle round its centre.
inline constexpr QSizeF ghostExtent(0.76, 0.89);

/// Returns a size, in cells, for the ghost at each point. Ghosts that are near each other shrink, so that
/// they do not touch. Only where cells are too small for that can they overlap, because they stay large
/// enough to be seen.
std::vector<double> ghostSizes(const Camera& camera, std::span<const QPointF> centres);

/// Draws a ghost that fills a unit square round the origin.
void drawGhost(QPainter& painter, char letter, const Theme& theme, const GhostPose& pose = {});

void paintGhost(Scene& scene, char letter, QPointF centre, double size, const GhostPose& pose = {});
/// Paints the glow under a ghost that has settled on its goal, by a share from 0 to 1.
void paintHomeGlow(Scene& scene, char letter, Cell cell, double settled);
void paintGoal(Scene& scene, char letter, Cell cell);

/// Paints a small sign, in the cell's corner, for a goal that a ghost hides.
void paintGoalTag(Scene& scene, char letter, Cell cell);

/// Paints the goals, and the ghosts standing still on the given cells.
void paintGhostsAt(Scene& scene, const GhostMaze& maze, std::span<const std::optional<Cell>> cells);

/// Marks a cell, or two neighbours, where a rule is broken. It must be painted before the ghosts.
void paintClash(Scene& scene, Cell one, Cell other);

} // namespace boomoo::app
