#include "puzzles/cow/search/depth_first_track.h"

#include "puzzles/cow/cow_art.h"

#include <cmath>
#include <numbers>

namespace boomoo::app {
namespace {

using Kind = DepthFirstRecord::Event::Kind;

QPointF offsetOf(Cell move) {
    return QPoint(move.column, move.row);
}

void paintSeenSign(Scene& scene, QPointF centre) {
    const double size = scene.atLeast(1, 24);
    QPainter& painter = scene.painter();
    painter.setPen(QPen(Qt::white, 0.03 * size));
    painter.setBrush(scene.theme().own(0xd63a3a));
    painter.drawEllipse(centre, 0.19 * size, 0.19 * size);
    painter.setPen(Qt::NoPen);
    painter.fillRect(QRectF(centre - QPointF(0.12, 0.035) * size, QSizeF(0.24, 0.07) * size), Qt::white);
}

} // namespace

DepthFirstTrack::DepthFirstTrack(std::shared_ptr<const DepthFirstRecord> search)
    : CowTrack(std::shared_ptr<const CowMaze>(search, &search->maze())),
      m_search(std::move(search)),
      m_moment(m_search->start()) {}

void DepthFirstTrack::paint(Scene& scene, double time) const {
    const int step = static_cast<int>(std::lround(time));
    const DepthFirstRecord::Moment& moment = momentAt(step);
    const Cell here = moment.stack.back();
    Trail(moment.stack).paintBehind(scene, moment.stack.size(), {trailColour(scene.theme()), 0.085});
    paintPapers(scene, m_search->maze(), moment.board);
    const std::optional event = step > 0 ? std::optional(m_search->event(step - 1)) : std::nullopt;
    const QPointF way = event ? offsetOf(directions[event->direction]) : QPointF();
    paintCow(scene, cowAt(time), event && event->kind == Kind::Back ? -way : way);
    if (event && event->kind == Kind::Skip) {
        paintSeenSign(scene, centreOf(here) + way * 0.72);
    }
}

void DepthFirstTrack::paintLane(const LaneView& view, int /*lane*/) const {
    view.paintProgress();
    int lastX = -1;
    for (const DepthFirstRecord::Win& win : m_search->wins()) {
        if (const int x = static_cast<int>(view.xOf(win.events)); std::exchange(lastX, x) != x) {
            view.painter.fillRect(QRectF(x, view.rect.center().y() + 5, 2, 9),
                                  win.events <= view.time ? view.theme.warning : view.theme.line);
        }
    }
}

BoardMoment DepthFirstTrack::boardAt(double time) const {
    return {momentAt(static_cast<int>(std::lround(time))).board};
}

QPointF DepthFirstTrack::cowAt(double time) const {
    const int step = static_cast<int>(time);
    const QPointF here = centreOf(momentAt(step).stack.back());
    if (step >= steps()) {
        return here;
    }
    const DepthFirstRecord::Event event = m_search->event(step);
    const double share = time - step;
    const double distance = event.kind == Kind::Skip   ? 0.18 * std::sin(share * std::numbers::pi)
                            : event.kind == Kind::Back ? -share
                                                       : share;
    return here + offsetOf(directions[event.direction]) * distance;
}

QString DepthFirstTrack::caption(int step) const {
    if (step == 0) {
        return tr("She will try up, down, left and right from every new state.");
    }
    const DepthFirstRecord::Event event = m_search->event(step - 1);
    if (step == steps() && m_search->limit() == Reason::None) {
        return tr("Every way has been tried: the count is complete.");
    }
    if (event.kind == Kind::Skip) {
        return tr("Skipped: she has been on that cell with that board before.");
    }
    const Board before = momentAt(step - 1).board;
    if (event.kind == Kind::Back) {
        const QString why = before.wins() ? tr("A win ends the walk, so she goes back.")
                                          : tr("Every way from there is tried, so she goes back.");
        return event.writes ? tr("%1 Her last letter is taken off the board.").arg(why) : why;
    }
    const DepthFirstRecord::Moment& moment = momentAt(step);
    const QString line = describeStep(m_search->maze(), before, moment.stack.back());
    return moment.board.wins() && winsAt(step) == winsAt(step - 1)
               ? tr("%1 But that board is counted already.").arg(line)
               : line;
}

const DepthFirstRecord::Moment& DepthFirstTrack::momentAt(int step) const {
    m_search->seek(m_moment, step);
    return m_moment;
}

int DepthFirstTrack::winsAt(int step) const {
    const std::vector<DepthFirstRecord::Win>& wins = m_search->wins();
    return static_cast<int>(std::ranges::upper_bound(wins, step, {}, &DepthFirstRecord::Win::events) -
                            wins.begin());
}

} // namespace boomoo::app
