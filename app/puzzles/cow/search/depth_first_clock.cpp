#include "puzzles/cow/search/depth_first_clock.h"

#include <algorithm>
#include <cmath>

namespace boomoo::app {
namespace {

using Counts = DepthFirstRecord::Counts;
using Kind = DepthFirstRecord::Event::Kind;

/// Entering a state runs all of these lines. Skipping runs the first three, and going back runs another.
constexpr std::array linesOfEntering{VisitLine::Loop, VisitLine::Write, VisitLine::TestSeen,
                                     VisitLine::Mark, VisitLine::Call,  VisitLine::TestWin};
constexpr int linesOfSkipping = 3;

int linesRunBy(const Counts& counts) {
    const int entered = counts.states - 1;
    const int backs = counts.events - entered - counts.skips;
    return static_cast<int>(std::ssize(linesOfEntering)) * entered + linesOfSkipping * counts.skips + backs;
}

} // namespace

DepthFirstClock::DepthFirstClock(std::shared_ptr<const DepthFirstRecord> search, Stride stride, Reason limit)
    : m_search(std::move(search)), m_stride(stride), m_limit(limit), m_cursor(m_search->start()) {
    m_search->seek(m_cursor, m_search->eventCount());
    m_strides = stepOf(m_cursor);
}

DepthFirstClock::Place DepthFirstClock::placeAt(int step) const {
    using enum VisitLine;
    if (step == 0) {
        return {};
    }
    if (isResult(step)) {
        return {m_search->eventCount(), Print};
    }
    if (m_stride == Stride::Layer) {
        const DepthFirstRecord::Find& found = m_search->boards()[step - 1];
        return {found.events, found.board.wins() ? Win : Call, found.events - 1};
    }
    m_search->seekFirst(m_cursor, [this, step](const Counts& counts) { return stepOf(counts) >= step; });
    const int event = m_cursor.events - 1;
    if (m_stride == Stride::State) {
        return {event + 1, m_cursor.board.wins() ? Win : Call, event};
    }
    const Kind kind = m_search->event(event).kind;
    if (kind == Kind::Back) {
        m_search->seek(m_cursor, event);
        return {event, m_cursor.board.wins() ? Win : Return, event};
    }
    const auto lines = kind == Kind::Skip ? linesOfSkipping : std::ssize(linesOfEntering);
    const VisitLine line = linesOfEntering[lines - 1 - (linesRunBy(m_cursor) - step)];
    return {line == Call || line == TestWin ? event + 1 : event, line, event};
}

double DepthFirstClock::eventsAt(double time) const {
    const int step = static_cast<int>(time);
    const int before = placeAt(step).events;
    return time == step || step >= steps() ? before
                                           : std::lerp(before, placeAt(step + 1).events, time - step);
}

int DepthFirstClock::stepOf(const Counts& counts) const {
    const std::vector<DepthFirstRecord::Find>& boards = m_search->boards();
    switch (m_stride) {
    case Stride::Line: return linesRunBy(counts);
    case Stride::State: return counts.states - 1;
    case Stride::Layer: break;
    }
    return static_cast<int>(std::ranges::upper_bound(boards, counts.events, {}, &Counts::events) -
                            boards.begin());
}

int DepthFirstClock::stepOfWin(int win) const {
    return stepOf(m_search->wins()[win]) + (m_stride == Stride::Line ? 1 : 0); // It follows the test.
}

int DepthFirstClock::winsAt(int step) const {
    const std::vector<DepthFirstRecord::Find>& wins = m_search->wins();
    const auto isCounted = [&](const DepthFirstRecord::Find& win) {
        return stepOfWin(static_cast<int>(&win - wins.data())) <= step;
    };
    return static_cast<int>(std::ranges::partition_point(wins, isCounted) - wins.begin());
}

} // namespace boomoo::app
