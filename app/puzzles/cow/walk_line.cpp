#include "puzzles/cow/walk_line.h"

#include <map>

namespace boomoo::app {
namespace {

constexpr double firstLane = 0.13;
constexpr double outermostLane = 0.4;
constexpr double laneWidth = 0.15;
constexpr double smallestCellWithArrows = 18;

} // namespace

WalkLine::WalkLine(const Path& walk) {
    std::map<std::pair<Cell, Cell>, int> uses; // Each direction of a passage is counted separately.
    for (std::size_t step = 1; step < walk.size(); ++step) {
        ++uses[{walk[step - 1], walk[step]}];
    }
    const bool repeats = std::ranges::any_of(uses, [&uses](const auto& use) {
        return use.second > 1 || uses.contains({use.first.second, use.first.first});
    });
    std::map<std::pair<Cell, Cell>, int> soFar;
    QPointF lastShift;
    for (std::size_t step = 1; step < walk.size(); ++step) {
        const std::pair passage(walk[step - 1], walk[step]);
        const QLineF middle(centreOf(passage.first), centreOf(passage.second));
        const double pitch =
            std::min(laneWidth, (outermostLane - firstLane) / std::max(uses[passage] - 1, 1));
        const QPointF shift =
            QPointF(-middle.dy(), middle.dx()) * (repeats ? firstLane + pitch * soFar[passage]++ : 0);
        QLineF line = middle.translated(shift);
        if (!m_steps.empty() &&
            QPointF::dotProduct(middle.p2() - middle.p1(),
                                centreOf(walk[step - 1]) - centreOf(walk[step - 2])) == 0) {
            line.setP1(middle.p1() + shift + lastShift); // At a turn, the two lanes cross here.
            m_steps.back().setP2(line.p1());
        }
        m_steps.push_back(line);
        lastShift = shift;
    }
}

void WalkLine::paint(Scene& scene, double begin, double end, const QColor& colour, bool isAhead) const {
    const double width = scene.atLeast(isAhead ? 0.035 : 0.06, isAhead ? 1.2 : 2);
    const double head = scene.atLeast(0.085, 3);
    const QRectF view = scene.visible().adjusted(-2, -2, 2, 2);
    const QColor ink = isAhead ? mix(colour, scene.theme().floor, 0.4) : colour;
    QList<QLineF> lines;
    for (int step = static_cast<int>(begin); step < end && step < std::ssize(m_steps); ++step) {
        const QLineF& line = m_steps[step];
        if (!view.contains(line.p1())) {
            continue;
        }
        lines << QLineF(line.pointAt(std::max(begin - step, 0.0)), line.pointAt(std::min(end - step, 1.0)));
        if (step > 0 && step >= begin && m_steps[step - 1].p2() != line.p1()) {
            lines << QLineF(m_steps[step - 1].p2(), line.p1());
        }
        if (scene.cellSize() >= smallestCellWithArrows && step + 0.5 > begin && step + 0.5 < end) {
            const QPointF along = (line.p2() - line.p1()) / line.length() * head;
            const QPointF across(-along.y(), along.x());
            const QPointF tip = line.center() + along / 2;
            lines << QLineF(tip - along + across, tip) << QLineF(tip - along - across, tip);
        }
    }
    QPainter& painter = scene.painter();
    painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(lines);
    painter.setPen(Qt::NoPen);
}

} // namespace boomoo::app
