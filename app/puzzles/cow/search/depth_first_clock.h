#pragma once

#include "modes/search/stride.h"

#include <boomoo/experimental/cow_search.h>

namespace boomoo::app {

/// These are the lines of the depth-first search's pseudocode, in their order.
enum class VisitLine { Header, TestWin, Win, Loop, Write, TestSeen, Mark, Call, Return, Begin, Print };

/// The clock turns the steps of a timeline into events of a recorded search. Step 0 is the start. Unless more
/// is still being recorded, a last step shows the count. In place of layers it goes by new boards.
class DepthFirstClock {
public:
    struct Place {
        int events = 0; ///< So many events have happened.
        VisitLine line = VisitLine::Begin;
        int event = -1; ///< The line belongs to this event, which may be yet to happen.
    };

    /// With a `limit`, nothing more is to come, even if the record is a part.
    DepthFirstClock(std::shared_ptr<const DepthFirstRecord> search, Stride stride, Reason limit);

    const DepthFirstRecord& search() const { return *m_search; }
    Stride stride() const { return m_stride; }
    Reason limit() const { return m_limit; }
    bool isGrowing() const { return m_search->isPart() && m_limit == Reason::None; }
    int steps() const { return m_strides + (isGrowing() ? 0 : 1); }
    bool isResult(int step) const { return step > m_strides; }

    Place placeAt(int step) const;
    /// Between two steps, the events between them pass evenly.
    double eventsAt(double time) const;
    /// At the returned step, the search has come so far.
    int stepOf(const DepthFirstRecord::Counts& counts) const;
    /// At the returned step, the win is counted.
    int stepOfWin(int win) const;
    int winsAt(int step) const;

private:
    std::shared_ptr<const DepthFirstRecord> m_search;
    Stride m_stride;
    Reason m_limit;
    mutable DepthFirstRecord::Moment m_cursor; ///< It makes a step near the last one quick to find.
    int m_strides = 0;
};

} // namespace boomoo::app
