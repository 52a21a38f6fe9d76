#pragma once

#include "modes/search/queue_view.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

/// This widget shows the queue, both queues or the heap of a search.
class Queues : public QWidget {
    Q_OBJECT

public:
    explicit Queues(const Theme& theme);

    void setMoment(const SearchRecord& record, const SearchRecord::Moment& moment);

private:
    std::array<QueueView*, 2> m_views; ///< Each `Side` has one.
};

} // namespace boomoo::app
