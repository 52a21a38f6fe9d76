#include "puzzles/cow/search/depth_first_track.h"

#include "modes/search/search_limits.h"
#include "puzzles/cow/cow_art.h"
#include "puzzles/cow/paper_art.h"
#include "render/marks.h"

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

using Kind = DepthFirstRecord::Event::Kind;

/// A longer search is first shown by boards.
constexpr int mostEventsAtFirst = 6000;

QPointF offsetOf(Cell move) {
    return QPoint(move.column, move.row);
}

void paintSeenSign(Scene& scene, QPointF centre) {
    const double size = scene.atLeast(1, 24);
    QPainter& painter = scene.painter();
    painter.setPen(QPen(Qt::white, 0.03 * size));
    painter.setBrush(scene.theme().greyInPrint(0xd63a3a));
    painter.drawEllipse(centre, 0.19 * size, 0.19 * size);
    painter.setPen(Qt::NoPen);
    painter.fillRect(QRectF(centre - QPointF(0.12, 0.035) * size, QSizeF(0.24, 0.07) * size), Qt::white);
}

} // namespace

DepthFirstTrack::DepthFirstTrack(const std::shared_ptr<const DepthFirstRecord>& search, Stride stride,
                                 Reason limit)
    : CowTrack(std::shared_ptr<const CowMaze>(search, &search->maze())),
      m_clock(search, stride, limit),
      m_moment(search->start()) {}

Stride DepthFirstTrack::strideFor(const DepthFirstRecord& search) {
    return search.eventCount() > mostEventsAtFirst ? Stride::Layer : Stride::State;
}

QString DepthFirstTrack::positionText() const {
    return std::array{tr("Line %1 of %2"), tr("State %1 of %2"),
                      tr("Board %1 of %2")}[static_cast<int>(m_clock.stride())];
}

Legend DepthFirstTrack::legend(const Theme& theme) const {
    return {{lineSign(trailColour(theme), Qt::SolidLine, 0.25), tr("the stack's cells")}};
}

void DepthFirstTrack::paint(Scene& scene, double time) const {
    const DepthFirstClock::Place place = m_clock.placeAt(qRound(time));
    const QPointF cow = cowAt(time);
    const DepthFirstRecord::Moment& moment = momentAt(time);
    const Cell here = moment.stack.back();
    const CowMaze& maze = m_clock.search().maze();
    Grid crossed(maze.grid.width(), maze.grid.height());
    for (const Cell cell : moment.stack) {
        crossed.setFloor(cell, true);
    }
    paintPapers(scene, maze, [&](Cell cell, Paper paper) {
        return crossed.isFloor(cell) ? PaperLook::Crossed : lookWith(moment.board, paper);
    });
    Trail(moment.stack).paintBehind(scene, moment.stack.size(), {trailColour(scene.theme()), 0.1});
    for (const int write : moment.writes) {
        paintPaper(scene, moment.stack[write], maze.papers.at(moment.stack[write]), PaperLook::Written);
    }

    const std::optional event =
        place.event >= 0 ? std::optional(m_clock.search().event(place.event)) : std::nullopt;
    const Cell way = event && event->kind != Kind::Back ? directions[event->direction] : Cell();
    paintCow(scene, cow, {.heading = offsetOf(way), .joy = moment.board.wins() ? 1.0 : 0.0});
    if (way != Cell() && place.events == place.event &&
        moment.events == place.events) { // The cow looks at a cell.
        if (event->kind == Kind::Skip && place.line == VisitLine::TestSeen) {
            paintSeenSign(scene, centreOf(here) + offsetOf(way) * 0.72);
        } else {
            paintArrow(scene, here, here + way, trailColour(scene.theme()));
        }
    }
}

void DepthFirstTrack::paintLane(const LaneView& view, int /*lane*/) const {
    view.paintProgress();
    int lastX = -1;
    for (int win = 0; win < std::ssize(m_clock.search().wins()); ++win) {
        const int step = m_clock.stepOfWin(win);
        if (const int x = static_cast<int>(view.xOf(step)); std::exchange(lastX, x) != x) {
            view.painter.fillRect(QRectF(x, view.rect.center().y() + 5, 2, 9),
                                  step <= view.time ? view.theme.warning : view.theme.line);
        }
    }
}

QPointF DepthFirstTrack::cowAt(double time) const {
    const double events = m_clock.eventsAt(time);
    const int done = static_cast<int>(events);
    const QPointF here = centreOf(momentAfter(done).stack.back());
    if (done >= m_clock.search().eventCount()) {
        return here;
    }
    const DepthFirstRecord::Event event = m_clock.search().event(done);
    const double share = events - done;
    const double distance = event.kind == Kind::Skip   ? 0.18 * std::sin(share * std::numbers::pi)
                            : event.kind == Kind::Back ? -share
                                                       : share;
    return here + offsetOf(directions[event.direction]) * distance;
}

std::vector<Board> DepthFirstTrack::wayAt(double time) const {
    const DepthFirstRecord::Moment& moment = momentAt(time);
    std::vector<Board> way(1);
    for (const int place : moment.writes) {
        way.push_back(way.back().after(m_clock.search().maze().papers.at(moment.stack[place])));
    }
    return way;
}

std::optional<std::span<const DepthFirstRecord::Find>> DepthFirstTrack::foundAt(double time) const {
    const std::vector<DepthFirstRecord::Find>& boards = m_clock.search().boards();
    return std::span(boards.begin(), std::ranges::upper_bound(boards, qRound(m_clock.eventsAt(time)), {},
                                                              &DepthFirstRecord::Find::events));
}

QString DepthFirstTrack::caption(int step) const {
    if (step == 0) {
        return tr("The start is her cell and an empty board. From each new state she tries up, down, left "
                  "and right.");
    }
    if (m_clock.isResult(step)) {
        return m_clock.limit() == Reason::None ? tr("Every way has been tried: the count is complete.")
                                               : whyCutShort(m_clock.limit());
    }
    const DepthFirstClock::Place place = m_clock.placeAt(step);
    return m_clock.stride() == Stride::Line ? aboutLine(place) : aboutEntering(place.event);
}

const DepthFirstRecord::Moment& DepthFirstTrack::momentAt(double time) const {
    return momentAfter(qRound(m_clock.eventsAt(time)));
}

const DepthFirstRecord::Moment& DepthFirstTrack::momentAfter(int events) const {
    m_clock.search().seek(m_moment, events);
    return m_moment;
}

QString DepthFirstTrack::aboutLine(const DepthFirstClock::Place& place) const {
    const DepthFirstRecord::Event event = m_clock.search().event(place.event);
    const DepthFirstRecord::Moment& moment = momentAfter(place.events);
    switch (place.line) {
    case VisitLine::Loop:
        return std::array{tr("She tries the cell above."), tr("She tries the cell below."),
                          tr("She tries the cell to the left."),
                          tr("She tries the cell to the right.")}[event.direction];
    case VisitLine::Write:
        return describeStep(m_clock.search().maze(), moment.board,
                            moment.stack.back() + directions[event.direction]);
    case VisitLine::TestSeen:
        return event.kind == Kind::Skip ? tr("She has been on that cell with that board before: skip it.")
                                        : tr("She has never been on that cell with that board.");
    case VisitLine::Mark: return tr("The state is marked, so that it is visited only once.");
    case VisitLine::Call: return tr("She goes there. The state is now on top of the stack.");
    case VisitLine::TestWin:
        return moment.board.wins() ? tr("The board reads MOO.") : tr("No line reads MOO.");
    case VisitLine::Win:
        return isNewWin(place.events)
                   ? tr("A new winning board. A win ends the walk, so she goes back.")
                   : tr("That board is in the set already, so the count stays. She goes back.");
    default:
        return event.writes
                   ? tr("Every way from here is tried. She goes back, to the board without her last letter.")
                   : tr("Every way from here is tried, so she goes back.");
    }
}

QString DepthFirstTrack::aboutEntering(int event) const {
    const Board before = momentAfter(event).board;
    const DepthFirstRecord::Moment& moment = momentAfter(event + 1);
    const QString line = describeStep(m_clock.search().maze(), before, moment.stack.back());
    return moment.board.wins() && !isNewWin(event + 1) ? tr("%1 But that board is counted already.").arg(line)
                                                       : line;
}

bool DepthFirstTrack::isNewWin(int events) const {
    return std::ranges::binary_search(m_clock.search().wins(), events, {}, &DepthFirstRecord::Find::events);
}

} // namespace boomoo::app
