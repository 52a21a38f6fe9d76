#include "puzzles/ghosts/search/queues.h"

#include "kit/controls.h"
#include "model/words.h"
#include "puzzles/ghosts/states/state_text.h"

#include <algorithm>

namespace boomoo::app {

Queues::Queues(const Theme& theme)
    : m_views{new QueueView("queue", theme), new QueueView("goalQueue", theme)} {
    setLayout(makeColumn({m_views[0], m_views[1]}, 2));
    m_views[1]->hide();
}

void Queues::setMoment(const SearchRecord& record, const SearchRecord::Moment& moment) {
    const bool isHeap = record.algorithm() == Algorithm::AStar;
    const bool isTwoWay = record.algorithm() == Algorithm::Bidirectional;
    const std::array headings{isHeap     ? tr("Heap, by g + h = f: %1 waiting")
                              : isTwoWay ? tr("q[1], from the start: %1 waiting")
                                         : tr("Queue: %1 waiting"),
                              tr("q[2], from the goal: %1 waiting")};
    const std::array queues = record.queuesAt(moment, QueueView::mostEntries);
    for (std::size_t side = 0; side < queues.size(); ++side) {
        std::vector<QueueView::Entry> entries;
        for (const SearchRecord::Id id : queues[side].next) {
            const SearchRecord::Tuple state = record.tupleOf(id);
            const int g = record.entry(id).depth;
            const int h = std::ranges::max(record.stepsAlone(state));
            entries.push_back(
                {StateText::numbers(state),
                 isHeap ? tr("%1 + %2 = %3")
                              .arg(Words::number(g), StateText::estimate(h), StateText::estimate(g + h))
                        : QString()});
        }
        m_views[side]->set(headings[side].arg(Words::number(queues[side].size)), std::move(entries));
    }
    m_views[0]->setTall(isHeap);
    m_views[1]->setVisible(isTwoWay);
}

} // namespace boomoo::app
