#include "puzzles/cow/walk_line.h"

#include "puzzles/cow/cow_art.h"

#include <QPainterPath>

#include <map>

namespace boomoo::app {
namespace {

constexpr double lineWidth = 0.13;
constexpr double laneWidth = 0.2;
constexpr double outermostLane = 0.4;
constexpr int dotsPerStep = 4;
constexpr int piecesPerCurve = 6;

} // namespace

WalkLine::WalkLine(const Path& walk) : m_start(centreOf(walk.front())), m_end(centreOf(walk.back())) {
    std::map<std::pair<Cell, Cell>, int> uses; // Each direction of a passage is counted separately.
    for (std::size_t step = 1; step < walk.size(); ++step) {
        ++uses[{walk[step - 1], walk[step]}];
    }
    std::map<std::pair<Cell, Cell>, int> soFar;
    for (std::size_t step = 1; step < walk.size(); ++step) {
        const std::pair passage(walk[step - 1], walk[step]);
        const bool isShared = uses[passage] > 1 || uses.contains({passage.second, passage.first});
        const double pitch =
            std::min(laneWidth, (outermostLane - laneWidth / 2) / std::max(uses[passage] - 1, 1));
        const double lane = isShared ? laneWidth / 2 + pitch * soFar[passage]++ : 0;
        const QPointF heading = centreOf(passage.second) - centreOf(passage.first);
        m_crossings.push_back(
            {centreOf(passage.first) + heading / 2 + QPointF(-heading.y(), heading.x()) * lane, heading});
    }
}

QPointF WalkLine::pointAt(double time) const {
    const int cell = qRound(time);
    const double share = time - cell + 0.5;
    if (cell == 0) {
        return m_start + (m_crossings.front().point - m_start) * (2 * share - 1);
    }
    const Crossing& in = m_crossings[cell - 1];
    if (cell == std::ssize(m_crossings)) {
        return in.point + (m_end - in.point) * 2 * share;
    }
    // Within a cell the line is a cubic curve. It reaches farther in where she turns, and farthest where she
    // turns back.
    const Crossing& out = m_crossings[cell];
    const double reach = in.heading == out.heading ? 1 / 3.0 : in.heading == -out.heading ? 0.72 : 0.4;
    const double rest = 1 - share;
    return in.point * rest * rest * rest + (in.point + in.heading * reach) * 3 * rest * rest * share +
           (out.point - out.heading * reach) * 3 * rest * share * share + out.point * share * share * share;
}

void WalkLine::paint(Scene& scene, double time) const {
    const Theme& theme = scene.theme();
    const QColor casing = theme.dark ? theme.wall : Qt::white;
    const double width = scene.atLeast(lineWidth, 2.5);
    const QRectF view = scene.visible().adjusted(-2, -2, 2, 2);
    const int steps = static_cast<int>(m_crossings.size());
    QPainterPath behind;
    for (int step = 0; step < steps; ++step) {
        if (!view.contains(m_crossings[step].point)) {
            continue;
        }
        for (int dot = 1; dot <= dotsPerStep; ++dot) {
            if (const double moment = step + 1.0 * dot / dotsPerStep; moment > time) {
                scene.dot(pointAt(moment), 1.35 * width, casing);
                scene.dot(pointAt(moment), 0.85 * width, trailColour(theme));
            }
        }
        if (step < time && (behind.isEmpty() || behind.currentPosition() != pointAt(step))) {
            behind.moveTo(pointAt(step));
        }
        for (int piece = 1; piece <= piecesPerCurve && step < time; ++piece) {
            behind.lineTo(pointAt(std::min(step + 1.0 * piece / piecesPerCurve, time)));
        }
    }
    scene.painter().strokePath(behind, QPen(casing, 1.6 * width, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    scene.painter().strokePath(behind,
                               QPen(trailColour(theme), width, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
    scene.dot(m_start, 0.52, casing);
    scene.dot(m_start, 0.44, trailColour(theme));
    scene.dot(m_start, 0.22, casing);
}

} // namespace boomoo::app
