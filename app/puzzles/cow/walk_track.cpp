#include "puzzles/cow/walk_track.h"

#include "puzzles/cow/cow_art.h"
#include "render/lettering.h"

#include <boomoo/experimental/cow_position.h>

namespace boomoo::app {
namespace {

/// After this fraction of a step, the cow counts as being on the next cell's paper.
constexpr double arrivalShare = 0.4;
/// A cell of fewer pixels than this has no room for lanes.
constexpr double smallestLanedCell = 10;

} // namespace

WalkTrack::WalkTrack(std::shared_ptr<const CowMaze> maze, Path walk, std::vector<Board> boards)
    : CowTrack(maze),
      m_maze(std::move(maze)),
      m_trail(std::move(walk)),
      m_line(m_trail.path()),
      m_boards(boards.empty() ? boardsAlong(*m_maze, m_trail.path()) : std::move(boards)) {
    for (int step = 1; step < std::ssize(m_boards); ++step) {
        if (m_boards[step] != m_boards[step - 1]) {
            m_writes.push_back(step);
        }
    }
}

void WalkTrack::paint(Scene& scene, double time) const {
    const Trail::Style style{trailColour(scene.theme()), 0.085};
    if (scene.cellSize() < smallestLanedCell) {
        m_trail.paintAhead(scene, time, style);
        m_trail.paintBehind(scene, time, style);
        paintPapers(scene, *m_maze, boardAt(time).board);
    } else {
        m_line.paint(scene, time, steps(), style.colour, true);
        scene.dot(centreOf(walk().front()), 0.5, style.colour);
        scene.dot(centreOf(walk().front()), 0.38, scene.theme().floor);
        paintPapers(scene, *m_maze, boardAt(time).board);
        // The line may cover the papers here, since they have already written or never will.
        m_line.paint(scene, 0, time, style.colour, false);
    }
    paintOrder(scene, time);
    paintCow(scene, cowAt(time), m_trail.headingAt(time), time - static_cast<int>(time));
}

void WalkTrack::paintOrder(Scene& scene, double time) const {
    const double radius = scene.atLeast(0.15, 6.5);
    for (std::size_t order = 0; order < m_writes.size(); ++order) {
        const QPointF centre =
            centreOf(walk()[m_writes[order]]) + QPointF(0.36 + radius / 3, -0.36 - radius / 3);
        const bool isWritten = m_writes[order] <= time;
        const QColor ink = trailColour(scene.theme());
        QPainter& painter = scene.painter();
        painter.setPen(QPen(ink, radius / 6));
        painter.setBrush(isWritten ? ink : scene.theme().panel);
        painter.drawEllipse(centre, radius, radius);
        painter.setPen(Qt::NoPen);
        drawLetters(painter, QString::number(order + 1), centre, 1.1 * radius,
                    isWritten ? scene.theme().panel : ink);
    }
}

void WalkTrack::paintLane(const LaneView& view, int /*lane*/) const {
    view.paintProgress();
    for (const int step : m_writes) {
        const Letter letter = m_maze->papers.at(walk()[step]).letter;
        const QColor ink = letterColour(letter, view.theme);
        const bool isWritten = step <= view.time;
        const QPointF centre(view.xOf(step), view.rect.center().y());
        view.painter.setPen(QPen(ink, 2));
        view.painter.setBrush(isWritten ? ink : view.theme.panel);
        view.painter.drawEllipse(centre, scaled(10), scaled(10));
        drawLetters(view.painter, QChar(static_cast<char>(letter)), centre, scaled(8),
                    isWritten ? view.theme.panel : ink);
    }
}

BoardMoment WalkTrack::boardAt(double time) const {
    const int step = std::min(static_cast<int>(time), steps());
    const double share = time - step;
    if (share > arrivalShare && step < steps() && m_boards[step + 1] != m_boards[step]) {
        return {m_boards[step + 1], lastBoard(), m_maze->papers.at(walk()[step + 1]).square,
                (share - arrivalShare) / (1 - arrivalShare)};
    }
    return {m_boards[step], lastBoard()};
}

std::vector<Board> WalkTrack::wayAt(double /*time*/) const {
    std::vector<Board> way(1);
    for (const int step : m_writes) {
        way.push_back(m_boards[step]);
    }
    return way;
}

QString WalkTrack::caption(int step) const {
    step = std::min(step, steps());
    if (step > 0) {
        return describeStep(*m_maze, m_boards[step - 1], walk()[step]);
    }
    return m_writes.empty() ? tr("She starts with an empty board.")
                            : tr("She starts with an empty board. The grey letters are still to come.");
}

QString describeStep(const CowMaze& maze, Board before, Cell cell) {
    const auto found = maze.papers.find(cell);
    if (found == maze.papers.end()) {
        return WalkTrack::tr("She steps on bare floor.");
    }
    const Paper paper = found->second;
    const QString name = QString::fromStdString(nameOf(paper));
    if (const Letter held = before.at(paper.square); held != Letter::None) {
        return WalkTrack::tr("%1 is ignored: that square already holds %2.")
            .arg(name, QChar(static_cast<char>(held)));
    }
    const QString writes =
        WalkTrack::tr("%1 writes %2 in row %3, column %4.").arg(name, name.at(0), name.at(1), name.at(2));
    return before.after(paper).wins() ? WalkTrack::tr("%1 That spells MOO: she wins!").arg(writes) : writes;
}

} // namespace boomoo::app
