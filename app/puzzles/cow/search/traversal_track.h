#pragma once

#include "cow/traversal.h"
#include "puzzles/cow/walk_track.h"

namespace boomoo::app {

/// The depth-first search, an event at a step. The cow's trail is its stack, and its lane marks the wins.
class TraversalTrack : public CowTrack {
    Q_DECLARE_TR_FUNCTIONS(TraversalTrack)

public:
    explicit TraversalTrack(std::shared_ptr<const Traversal> traversal);

    int steps() const override { return m_traversal->eventCount(); }
    void paint(Scene& scene, double time) const override;
    void paintLane(const LaneView& view, int lane) const override;

    BoardMoment boardAt(double time) const override;
    QPointF cowAt(double time) const override;
    QString caption(int step) const override;

    const Traversal& traversal() const { return *m_traversal; }

    /// Valid until the next call of any function here.
    const Traversal::Moment& momentAt(int step) const;

    int winsAt(int step) const;

private:
    std::shared_ptr<const Traversal> m_traversal;
    mutable Traversal::Moment m_moment; ///< A cache: the picture depends on the time alone.
};

} // namespace boomoo::app
