#pragma once

#include "puzzles/cow/walk_track.h"

#include <boomoo/experimental/cow_search.h>

namespace boomoo::app {

/// The depth-first search, an event at a step. The cow's trail is its stack, and its lane marks the wins.
class DepthFirstTrack : public CowTrack {
    Q_DECLARE_TR_FUNCTIONS(DepthFirstTrack)

public:
    explicit DepthFirstTrack(std::shared_ptr<const DepthFirstRecord> search);

    int steps() const override { return m_search->eventCount(); }
    void paint(Scene& scene, double time) const override;
    void paintLane(const LaneView& view, int lane) const override;

    BoardMoment boardAt(double time) const override;
    QPointF cowAt(double time) const override;
    QString caption(int step) const override;

    const DepthFirstRecord& search() const { return *m_search; }

    /// Valid until the next call of any function here.
    const DepthFirstRecord::Moment& momentAt(int step) const;

    int winsAt(int step) const;

private:
    std::shared_ptr<const DepthFirstRecord> m_search;
    mutable DepthFirstRecord::Moment m_moment; ///< A cache: the picture depends on the time alone.
};

} // namespace boomoo::app
