#include "puzzles/ghosts/states/plan_table.h"

#include <algorithm>

namespace boomoo::app {

PlanTable::Wave PlanTable::waveOf(GhostMaze maze, PairTable::Pair pair, const Control& control) {
    maze.ghosts = {maze.ghosts[pair[0]], maze.ghosts[pair[1]]};
    const RecordedSearch search = recordFlood(maze, control);
    auto squares = std::make_shared<PairTable::Squares>();
    if (search.reason == Reason::None) {
        *squares = PairTable(*search.record, {0, 1}).overAll(search.record->end());
    }

    return squares;
}

PlanTable::PlanTable(std::shared_ptr<const GhostMaze> ghostMaze, std::shared_ptr<const TableChoice> choice,
                     const Plan& plan, Wave wave)
    : TableDiagram(std::move(ghostMaze), std::move(choice)),
      m_wave(wave ? std::move(wave) : std::make_shared<PairTable::Squares>()) {
    Pose pose;
    for (const Ghost& ghost : maze().ghosts) {
        pose.push_back(*ghost.start);
    }
    for (int step = 0; step <= plan.steps(); ++step) {
        for (std::size_t ghost = 0; ghost < plan.paths.size(); ++ghost) {
            if (const Cell cell = plan.paths[ghost][step]; maze().grid.isFloor(cell)) {
                pose[ghost] = cell;
            }
        }
        m_poses.push_back(pose);
        m_way << centreOf(squareOf(pose));
    }
}

Legend PlanTable::legend(const Theme& theme) const {
    Legend legend;
    if (!m_wave->empty()) {
        const WaveArt art(theme, {});
        legend = art.legend(false, false);
        legend.push_back({tileSign(art.unseenColour()), tr("out of reach")});
        if (maze().ghosts.size() > 2) {
            legend.front().text = tr("steps from the start, for these two alone");
        }
    }
    legend.push_back({lineSign(theme.text), tr("the plan")});
    return withCommonEntries(std::move(legend), theme);
}

QString PlanTable::caption(int /*step*/) const {
    return tr("Two ghosts in a maze are one point in this table, and a plan is a line through it.");
}

std::optional<int> PlanTable::stepIn(Cell square) const {
    const auto step = m_way.indexOf(centreOf(square));
    return step < 0 ? std::nullopt : std::optional<int>(step);
}

Pose PlanTable::ownPoseAt(double time) const {
    return m_poses[std::min<std::size_t>(qRound(time), m_poses.size() - 1)];
}

QPointF PlanTable::ownMarkAt(double time) const {
    const QPointF from = m_way.value(qFloor(time), m_way.back());
    return from + (m_way.value(qFloor(time) + 1, m_way.back()) - from) * (time - qFloor(time));
}

void PlanTable::paintWays(Scene& scene, double time) const {
    const QPointF mark = ownMarkAt(time);
    paintWay(scene, QPolygonF({mark}) << m_way.mid(qFloor(time) + 1), true);
    paintWay(scene, QPolygonF(m_way.mid(0, qFloor(time) + 1)) << mark);
    if (m_aim && time >= m_way.size() - 1) {
        paintWay(scene, QPolygonF({mark, centreOf(*m_aim)}), true);
        scene.frame(*m_aim, scene.theme().link);
    }
}

} // namespace boomoo::app
