#include "puzzles/cow/walk_track.h"

#include "puzzles/cow/cow_art.h"
#include "puzzles/cow/paper_art.h"
#include "render/lettering.h"

#include <boomoo/experimental/cow_position.h>

namespace boomoo::app {
namespace {

// These times are in beats. A beat is the time of a step onto bare floor.
constexpr double takeOffBeat = 0.85;
constexpr double writingBeats = 3;
constexpr double bouncingBeats = 2.4;
constexpr double winningBeats = 4.5;
/// The camera shows this many cells round the walk.
constexpr double focusMargin = 0.8;
/// A cell of fewer pixels than this has no room for lanes.
constexpr double smallestLanedCell = 10;

double beatsOf(const Flight& flight) {
    return flight.writes ? writingBeats : bouncingBeats;
}

} // namespace

WalkTrack::WalkTrack(std::shared_ptr<const CowMaze> maze, Path walk, std::vector<Board> boards)
    : CowTrack(maze),
      m_maze(std::move(maze)),
      m_trail(std::move(walk)),
      m_line(m_trail.path()),
      m_boards(boards.empty() ? boardsAlong(*m_maze, m_trail.path()) : std::move(boards)),
      m_cells(m_trail.path().begin(), m_trail.path().end()) {
    for (int step = 1; step < std::ssize(m_boards); ++step) {
        if (m_boards[step] != m_boards[step - 1]) {
            m_writes.push_back(step);
        }
    }
    for (const Cell cell : m_cells) {
        m_focus |= rectOf(cell).adjusted(-focusMargin, -focusMargin, focusMargin, focusMargin);
    }
}

std::optional<Flight> WalkTrack::flightOf(int step) const {
    const auto found =
        step < 1 || step >= std::ssize(m_boards) ? m_maze->papers.end() : m_maze->papers.find(walk()[step]);
    if (found == m_maze->papers.end()) {
        return std::nullopt;
    }
    // Under a wrong rule a paper may write on another square than its own, or leave an empty one alone.
    for (int square = 0; square < Board::squares; ++square) {
        if (m_boards[step].at(square) != m_boards[step - 1].at(square)) {
            return Flight{found->first, {found->second.letter, square}};
        }
    }
    return m_boards[step].at(found->second.square) == Letter::None
               ? std::nullopt
               : std::optional(Flight{found->first, found->second, false});
}

double WalkTrack::slowness(int step) const {
    const std::optional<Flight> flight = flightOf(step + 1);
    return flight ? takeOffBeat + beatsOf(*flight) + (winsAt(step + 1) ? winningBeats : 0) : 1;
}

double WalkTrack::walkedAt(double time) const {
    const int step = static_cast<int>(time);
    const double beat = std::min((time - step) * slowness(step), 1.0);
    return step + easedShare(beat, !flightOf(step), !flightOf(step + 1));
}

BoardMoment WalkTrack::boardAt(double time) const {
    const int step = std::min(qCeil(time), steps());
    if (step == 0) {
        return {m_boards.front()};
    }
    const double beats = slowness(step - 1);
    const double beat = std::min(time - step + 1, 1.0) * beats;
    std::optional<Flight> flight = flightOf(step);
    if (!flight || beat < takeOffBeat) {
        std::optional<Flight> before =
            beat < takeOffBeat && step > 1 && !winsAt(step - 1) ? flightOf(step - 1) : std::nullopt;
        if (before) {
            before->opacity = 1 - beat / takeOffBeat;
        }
        return {m_boards[step - 1], before};
    }
    flight->progress = std::min((beat - takeOffBeat) / beatsOf(*flight), 1.0);
    const double contactBeat = takeOffBeat + Flight::contact * beatsOf(*flight);
    const double glow = winsAt(step) ? std::max((beat - contactBeat) / (beats - contactBeat), 0.0) : 1;
    flight->opacity = winsAt(step) ? std::max(1 - 3 * glow, 0.0) : 1;
    return {m_boards[beat < contactBeat ? step - 1 : step], flight, glow};
}

void WalkTrack::paint(Scene& scene, double time) const {
    const BoardMoment moment = boardAt(time);
    const double walked = walkedAt(time);
    paintPapers(scene, *m_maze, [&](Cell cell, Paper paper) {
        return m_cells.contains(cell) ? PaperLook::Crossed
               : m_isGame             ? lookWith(moment.board, paper)
                                      : PaperLook::Receded;
    });
    const double joy = moment.board.wins() && time > steps() - 1 ? moment.glow : 0;
    if (joy > 0) {
        paintJoy(scene, cowAt(time), joy);
    }
    paintRoute(scene, walked);
    paintWriters(scene, walked);
    paintOrder(scene, walked);
    paintMarks(scene, time);
    paintCow(scene, cowAt(time), {m_trail.headingAt(walked), walked - static_cast<int>(walked), joy});
}

void WalkTrack::paintOutline(Scene& scene) const {
    paintRoute(scene, 0);
    paintPapers(scene, *m_maze);
    paintOrder(scene, 0);
    paintCow(scene, cowAt(0));
}

void WalkTrack::paintRoute(Scene& scene, double walked) const {
    if (scene.cellSize() >= smallestLanedCell) {
        m_line.paint(scene, walked);
    } else {
        const Trail::Style style{trailColour(scene.theme()), 0.3};
        m_trail.paintAhead(scene, walked, style);
        m_trail.paintBehind(scene, walked, style);
    }
}

void WalkTrack::paintWriters(Scene& scene, double walked) const {
    for (const int step : m_writes) {
        paintPaper(scene, walk()[step], m_maze->papers.at(walk()[step]),
                   step <= walked ? PaperLook::Written : PaperLook::Awaited);
    }
}

void WalkTrack::paintOrder(Scene& scene, double walked) const {
    const double radius = scene.atLeast(0.15, 6.5);
    const Theme& theme = scene.theme();
    for (std::size_t order = 0; order < m_writes.size(); ++order) {
        const QPointF centre =
            centreOf(walk()[m_writes[order]]) + QPointF(0.36 + radius / 3, -0.36 - radius / 3);
        const bool isWritten = m_writes[order] <= walked;
        scene.stamp({"order", order << 1 | (isWritten ? 1 : 0)}, centre, 2.4 * radius,
                    [&](QPainter& painter) {
                        painter.setPen(QPen(isWritten ? theme.panel : theme.text, radius / 6));
                        painter.setBrush(isWritten ? theme.text : theme.panel);
                        painter.drawEllipse(QPointF(), radius, radius);
                        drawLetters(painter, QString::number(order + 1), {}, 1.1 * radius,
                                    isWritten ? theme.panel : theme.text);
                    });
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

std::vector<Board> WalkTrack::wayAt(double /*time*/) const {
    std::vector<Board> way(1);
    for (const int step : m_writes) {
        way.push_back(m_boards[step]);
    }
    return way;
}

QString WalkTrack::caption(int step) const {
    step = std::min(step, steps());
    return step > 0 ? describeStep(*m_maze, m_boards[step - 1], walk()[step])
                    : tr("She starts with an empty board.");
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
    return before.after(paper).wins() ? WalkTrack::tr("%1 MOO: she wins!").arg(writes) : writes;
}

} // namespace boomoo::app
