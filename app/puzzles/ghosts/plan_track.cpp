#include "puzzles/ghosts/plan_track.h"

#include "puzzles/ghosts/ghost_art.h"
#include "puzzles/ghosts/ghost_poses.h"
#include "render/marks.h"

#include <cmath>

namespace boomoo::app {
namespace {

constexpr int mostTrailsAbreast = 5;
/// The routes of up to three ghosts differ in their beads: none, triangles and diamonds.
constexpr std::array beadCorners{0, 3, 4};
// A lane's moves are merged when each would be narrower than this many pixels.
constexpr double narrowestBlock = 5;

} // namespace

PlanTrack::PlanTrack(std::shared_ptr<const GhostMaze> maze, Plan plan, std::vector<PlanFault> faults)
    : MazeTrack(maze), m_maze(std::move(maze)), m_steps(plan.steps()), m_faults(std::move(faults)) {
    for (Path& path : plan.paths) {
        m_trails.emplace_back(std::move(path));
    }
}

QString PlanTrack::caption(int step) const {
    const int line = storyLineAt(step);
    return line < 0 ? QString() : m_story[line].text;
}

void PlanTrack::paint(Scene& scene, double time) const {
    paintTrails(scene, time);
    for (int ghost = 0; ghost < std::ssize(m_trails); ++ghost) {
        scene.painter().setOpacity(opacityOf(ghost));
        paintGoal(scene, m_maze->ghosts[ghost].letter, *m_maze->ghosts[ghost].goal);
    }
    scene.painter().setOpacity(1);
    paintMarks(scene, time);
    paintGhosts(scene, time);
}

void PlanTrack::paintTrails(Scene& scene, double time) const {
    const int ghosts = static_cast<int>(m_trails.size());
    if (scene.theme().print) {
        for (int ghost = 0; ghost < ghosts; ++ghost) {
            m_trails[ghost].paintDashed(scene, styleOf(ghost, scene.theme()), ghost);
        }
        return;
    }
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        m_trails[ghost].paintAhead(scene, time, styleOf(ghost, scene.theme()));
    }
    for (int ghost = 0; ghost < ghosts; ++ghost) {
        m_trails[ghost].paintBehind(scene, time, styleOf(ghost, scene.theme()));
    }
    if (m_chosen >= 0) {
        m_trails[m_chosen].paintBehind(scene, time, styleOf(m_chosen, scene.theme()));
    }
}

void PlanTrack::paintMarks(Scene& scene, double time) const {
    if (m_chosen >= 0) {
        paintSpotlight(scene, m_trails[m_chosen].positionAt(time),
                       inkColour(m_maze->ghosts[m_chosen].letter, scene.theme()));
    }
    for (const PlanFault& fault : std::ranges::equal_range(m_faults, qCeil(time), {}, &PlanFault::step)) {
        if (fault.kind == PlanFault::Kind::Jump) {
            scene.frame(fault.cells.front(), scene.theme().bad);
        }
        paintClash(scene, fault.kind == PlanFault::Kind::Swap ? fault.cells.front() : fault.cells.back(),
                   fault.cells.back());
    }
}

void PlanTrack::paintGhosts(Scene& scene, double time) const {
    const int step = static_cast<int>(time);
    const std::vector<QPointF> centres = positionsAt(time);
    const std::vector<double> sizes = ghostSizes(scene.camera(), centres);
    for (int ghost = 0; ghost < std::ssize(m_trails); ++ghost) {
        const Ghost& facts = m_maze->ghosts[ghost];
        const GhostPose pose = poseOf(m_trails[ghost], *facts.goal, time, centres, ghost);
        scene.painter().setOpacity(opacityOf(ghost));
        if (pose.settled > 0) {
            paintHomeGlow(scene, facts.letter, *facts.goal, pose.settled);
        }
        paintGhost(scene, facts.letter, centres[ghost], sizes[ghost], pose);
    }
    for (int ghost = 0; ghost < std::ssize(m_trails) && time == step; ++ghost) {
        const Ghost& facts = m_maze->ghosts[ghost];
        if (const int visitor = ghostAt(*facts.goal, step); visitor >= 0 && visitor != ghost) {
            scene.painter().setOpacity(opacityOf(ghost));
            paintGoalTag(scene, facts.letter, *facts.goal);
        }
    }
    scene.painter().setOpacity(1);
}

std::vector<Track::Lane> PlanTrack::lanes(const Theme& theme) const {
    std::vector<Lane> lanes;
    lanes.reserve(m_maze->ghosts.size());
    for (const Ghost& ghost : m_maze->ghosts) {
        lanes.push_back({QChar(ghost.letter), inkColour(ghost.letter, theme)});
    }
    return lanes;
}

void PlanTrack::paintLane(const LaneView& view, int lane) const {
    const Path& path = m_trails[lane].path();
    const QColor ink = faded(inkColour(m_maze->ghosts[lane].letter, view.theme), opacityOf(lane));
    const double height = std::min(view.rect.height() - 5, 18.0);
    const double top = view.rect.center().y() - height / 2;
    const double width = view.rect.width() / std::max(m_steps, 1);
    const int stride = static_cast<int>(std::ceil(1 / width));
    view.painter.setPen(Qt::NoPen);
    if (lane == m_chosen) {
        view.painter.setBrush(faded(ink, 0.2));
        view.painter.drawRoundedRect(QRectF(4, view.rect.top(), view.rect.right() + 4, view.rect.height()), 6,
                                     6);
    }
    for (int step = 0; step < m_steps; step += stride) {
        const QRectF block(QPointF(view.xOf(step), top),
                           QPointF(view.xOf(std::min(step + stride, m_steps)), top + height));
        const QColor colour = faded(ink, step + 0.5 < view.time ? 1 : 0.38);
        if (path[step] == path[step + 1]) {
            view.painter.setBrush(faded(view.theme.muted, opacityOf(lane)));
            if (width >= narrowestBlock) {
                view.painter.drawEllipse(block.center(), 1.6, 1.6);
            }
        } else if (width >= narrowestBlock) {
            view.painter.setBrush(colour);
            view.painter.drawRoundedRect(block.adjusted(0.8, 0, -0.8, 0), 3, 3);
        } else {
            view.painter.fillRect(
                QRect(block.topLeft().toPoint(), block.bottomRight().toPoint() - QPoint(1, 1)), colour);
        }
    }
    view.painter.setPen(QPen(view.theme.backdrop, 1.5));
    view.painter.setBrush(view.theme.bad);
    for (const PlanFault& fault : m_faults) {
        if (std::ranges::count(fault.ghosts, lane) > 0) {
            view.painter.drawEllipse(QPointF(view.xOf(fault.step), view.rect.center().y()), 5.5, 5.5);
        }
    }
}

std::vector<int> PlanTrack::faultSteps() const {
    std::vector<int> steps(m_faults.size());
    std::ranges::transform(m_faults, steps.begin(), &PlanFault::step);
    return steps;
}

std::vector<QPointF> PlanTrack::positionsAt(double time) const {
    return ghostCentres(m_trails, m_faults, time);
}

int PlanTrack::ghostAt(Cell cell, int step) const {
    const auto found = std::ranges::find(
        m_trails, cell, [&](const Trail& trail) { return trail.path()[std::min(step, m_steps)]; });
    return found == m_trails.end() ? -1 : static_cast<int>(found - m_trails.begin());
}

Plan PlanTrack::plan() const {
    Plan plan;
    for (const Trail& trail : m_trails) {
        plan.paths.push_back(trail.path());
    }
    return plan;
}

int PlanTrack::storyLineAt(int step) const {
    int line = static_cast<int>(m_story.size()) - 1;
    while (line >= 0 && (step < m_story[line].firstStep || step > m_story[line].lastStep)) {
        --line;
    }
    return line;
}

double PlanTrack::opacityOf(int ghost) const {
    if (!m_shownGhosts.empty() && std::ranges::count(m_shownGhosts, ghost) == 0) {
        return 0;
    }
    return m_chosen < 0 || ghost == m_chosen ? 1 : 0.3;
}

Trail::Style PlanTrack::styleOf(int ghost, const Theme& theme) const {
    const int abreast = std::min(static_cast<int>(m_trails.size()), mostTrailsAbreast);
    const QColor ink = inkColour(m_maze->ghosts[ghost].letter, theme);
    const double opacity = opacityOf(ghost);
    return {opacity == 0  ? Qt::transparent
            : opacity < 1 ? mix(ink, theme.floor, 0.8)
                          : ink,
            abreast > 3 ? 0.06 : 0.075,
            (ghost % abreast - (abreast - 1) / 2.0) * (theme.print || abreast <= 3 ? 0.19 : 0.13),
            std::ssize(m_trails) <= 3 && opacity > 0 ? beadCorners[ghost] : 0};
}

} // namespace boomoo::app
