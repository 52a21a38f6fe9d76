#include "puzzles/ghosts/watch/fleet_track.h"

#include "puzzles/ghosts/ghost_art.h"
#include "render/lettering.h"
#include "render/marks.h"

#include <QtMath>

namespace boomoo::app {
namespace {

// These are in logical pixels.
constexpr double smallestDisc = 4;
constexpr double smallestNumberedDisc = 15;

/// Past this many faults in view, each gets a plain red square, which is quicker to paint.
constexpr int mostClashes = 40;

/// The agents borrow the ghosts' colours in turn.
char letterOf(int agent) {
    return static_cast<char>('a' + agent % GhostMaze::maxGhosts);
}

void paintDisc(Scene& scene, int agent, QPointF centre) {
    const double diameter = scene.atLeast(0.94, smallestDisc);
    const bool isNumbered = diameter * scene.cellSize() >= smallestNumberedDisc;
    const quint64 variant = isNumbered ? agent : agent % GhostMaze::maxGhosts;
    scene.stamp({"disc", variant}, centre, diameter, [&](QPainter& painter) {
        const QColor body = bodyColour(letterOf(agent), scene.theme());
        const double rim = scene.atLeast(0.04, 0.8);
        painter.setPen(QPen(mix(body, Qt::black, 0.55), rim));
        painter.setBrush(body);
        painter.drawEllipse(QPointF(), (diameter - rim) / 2, (diameter - rim) / 2);
        if (isNumbered) {
            const QString number = QString::number(agent);
            painter.setPen(Qt::NoPen);
            drawLetters(painter, number, {}, std::min(0.42, 0.78 / lettersWidth(number, 1)), Qt::black);
        }
    });
}

} // namespace

FleetTrack::FleetTrack(std::shared_ptr<const CheckedPlan> checked)
    : MazeTrack(std::shared_ptr<const Grid>(checked, &checked->maze.grid)), m_checked(std::move(checked)) {
    for (const BriefFault& fault : m_checked->faults) {
        if (m_faultSteps.empty() || m_faultSteps.back() != fault.step) {
            m_faultSteps.push_back(fault.step);
        }
    }
}

void FleetTrack::paint(Scene& scene, double time) const {
    const Theme& theme = scene.theme();
    const QColor goalColour = faded(theme.muted, 0.55);
    for (const Cell goal : m_checked->ends.goals) {
        scene.dot(centreOf(goal), 0.3, goalColour);
    }
    if (m_route) {
        const Trail::Style style{inkColour(letterOf(m_chosen), theme), scene.atLeast(0.12, 2)};
        m_route->paintAhead(scene, time, style);
        m_route->paintBehind(scene, time, style);
        scene.frame(m_checked->ends.goals[m_chosen], style.colour);
    }
    for (int agent = 0; agent < agents(); ++agent) {
        paintDisc(scene, agent, positionOf(agent, time));
    }
    paintFaults(scene, qCeil(time));
    if (m_route) {
        paintSpotlight(scene, positionOf(m_chosen, time), inkColour(letterOf(m_chosen), theme));
    }
}

void FleetTrack::paintFaults(Scene& scene, int step) const {
    std::vector<std::pair<Cell, Cell>> places;
    for (const BriefFault& fault : std::ranges::equal_range(m_checked->faults, step, {}, &BriefFault::step)) {
        const Path& path = m_checked->plan.paths[fault.agent];
        if (scene.visible().intersects(rectOf(path[step]))) {
            places.emplace_back(path[step], path[fault.kind == PlanFault::Kind::Swap ? step - 1 : step]);
        }
    }
    for (const auto& [one, other] : places) {
        if (std::ssize(places) <= mostClashes) {
            paintClash(scene, one, other);
        } else {
            scene.fill(rectOf(one) | rectOf(other), faded(scene.theme().bad, 0.6));
        }
    }
}

QPointF FleetTrack::positionOf(int agent, double time) const {
    const Path& path = m_checked->plan.paths[agent];
    const int step = std::min(static_cast<int>(time), steps());
    const QPointF from = centreOf(path[step]);
    return from + (centreOf(path[std::min(step + 1, steps())]) - from) * (time - step);
}

int FleetTrack::agentAt(Cell cell, int step) const {
    const std::vector<Path>& paths = m_checked->plan.paths;
    const auto found =
        std::ranges::find(paths, cell, [&](const Path& path) { return path[std::min(step, steps())]; });
    return found == paths.end() ? -1 : static_cast<int>(found - paths.begin());
}

void FleetTrack::singleOut(int agent) {
    m_chosen = agent;
    m_route = agent < 0 ? std::nullopt : std::optional(Trail(m_checked->plan.paths[agent]));
}

} // namespace boomoo::app
