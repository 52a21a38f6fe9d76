#include "puzzles/ghosts/ghost_poses.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace boomoo::app {
namespace {

/// A ghost gives way if it returns to the cell that it leaves within this many steps, and another is this
/// near.
constexpr int longestDetour = 24;
constexpr double nearCells = 4;
/// A ghost settles during this last share of the step that takes it home.
constexpr double settlingShare = 0.45;

/// Tells whether a step leads away from a cell that the ghost soon returns to, and is not the way back
/// itself.
bool goesAside(const Path& path, int step) {
    const std::span earlier = std::span(path).first(step).last(std::min(step, longestDetour));
    const std::span later =
        std::span(path).subspan(step).first(std::min<std::size_t>(path.size() - step, longestDetour));
    return std::ranges::count(later, path[step - 1]) > 0 && std::ranges::count(earlier, path[step]) == 0;
}

/// Returns the way from a ghost to the nearest other one, if that is near.
std::optional<QPointF> wayToNeighbour(std::span<const QPointF> centres, int ghost) {
    std::optional<QPointF> way;
    double nearest = nearCells;
    for (int other = 0; other < std::ssize(centres); ++other) {
        const double distance = QLineF(centres[ghost], centres[other]).length();
        if (distance > 0 && distance <= nearest) {
            nearest = distance;
            way = (centres[other] - centres[ghost]) / distance;
        }
    }
    return way;
}

} // namespace

std::vector<QPointF> ghostCentres(std::span<const Trail> trails, std::span<const PlanFault> faults,
                                  double time) {
    std::vector<QPointF> centres(trails.size());
    std::ranges::transform(trails, centres.begin(),
                           [time](const Trail& trail) { return trail.positionAt(time); });
    const int step = static_cast<int>(time);
    for (auto fault = std::ranges::lower_bound(faults, step, {}, &PlanFault::step);
         fault != faults.end() && fault->step <= step + 1; ++fault) {
        if (fault->ghosts.size() < 2) {
            continue;
        }
        const int one = fault->ghosts[0];
        const int other = fault->ghosts[1];
        // The two dodge sideways, across the line along which they come together.
        const int before = std::max(fault->step - 1, 0);
        const QPointF line = trails[one].positionAt(before) - trails[other].positionAt(before);
        const QPointF across =
            line.isNull() ? QPointF(1, 0)
                          : QPointF(line.y(), -line.x()) / std::max(std::abs(line.x()), std::abs(line.y()));
        const double nearness = fault->kind == PlanFault::Kind::Swap
                                    ? 2 - 4 * std::abs(time - fault->step + 0.5)
                                    : 2 - 2 * std::abs(time - fault->step);
        const QPointF shift = across * std::clamp(nearness, 0.0, 1.0);
        centres[one] += shift * 0.26;
        centres[other] -= shift * 0.26;
    }
    return centres;
}

GhostPose poseOf(const Trail& trail, Cell goal, double time, std::span<const QPointF> centres, int ghost) {
    const Path& path = trail.path();
    const int step = std::min<int>(std::ceil(time), std::ssize(path) - 1);
    const double share = std::min(time - step + 1, 1.0);
    const bool moves = step > 0 && path[step] != path[step - 1];
    const bool isDone = trail.headingAt(step).isNull();
    GhostPose pose{.gaze = trail.headingAt(time), .sway = moves ? share : 0};
    if (isDone && path.back() == goal) {
        pose.settled = moves ? std::max(1 - (1 - share) / settlingShare, 0.0) : 1;
    } else if (step > 0 && !moves) {
        pose.mood = GhostPose::Mood::Waiting;
        pose.gaze = wayToNeighbour(centres, ghost).value_or(pose.gaze);
    } else if (moves && goesAside(path, step) && wayToNeighbour(centres, ghost)) {
        pose.mood = GhostPose::Mood::GivingWay;
    }
    return pose;
}

} // namespace boomoo::app
