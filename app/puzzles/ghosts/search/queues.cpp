#include "puzzles/ghosts/search/queues.h"

#include "kit/controls.h"
#include "model/words.h"
#include "puzzles/ghosts/search/textbook_search.h"
#include "puzzles/ghosts/states/state_text.h"

#include <algorithm>

namespace boomoo::app {

Queues::Queues(const Theme& theme)
    : m_views{new QueueView("queue", theme), new QueueView("goalQueue", theme)} {
    setLayout(makeColumn({m_views[0], m_views[1]}, 2));
    m_views[1]->hide();
}

void Queues::setMoment(const SearchRecord& record, const SearchRecord::Moment& moment) {
    const QStringList headings = TextbookSearch::of(record.algorithm()).queueHeadings;
    const std::array queues = record.queuesAt(moment, QueueView::mostEntries);
    for (int side = 0; side < headings.size(); ++side) {
        std::vector<QueueView::Entry> entries;
        for (const SearchRecord::Id id : queues[side].next) {
            const SearchRecord::Tuple state = record.tupleOf(id);
            const int g = record.entry(id).depth;
            const int h = std::ranges::max(record.stepsAlone(state));
            entries.push_back({StateText::tuple(state),
                               record.hasEstimate() ? tr("%1 + %2 = %3")
                                                          .arg(Words::number(g), StateText::estimate(h),
                                                               StateText::estimate(g + h))
                                                    : QString()});
        }
        m_views[side]->set(headings[side].arg(Words::number(queues[side].size)), std::move(entries));
    }
    m_views[0]->setTall(record.hasEstimate());
    m_views[1]->setVisible(record.hasTwoSides());
}

} // namespace boomoo::app
