#pragma once

#include "puzzles/cow/search/depth_first_clock.h"
#include "puzzles/cow/walk_track.h"

namespace boomoo::app {

/// This track shows the depth-first search on the maze. The cow's trail is its stack, and its lane marks the
/// wins.
class DepthFirstTrack : public CowTrack {
    Q_DECLARE_TR_FUNCTIONS(DepthFirstTrack)

public:
    DepthFirstTrack(const std::shared_ptr<const DepthFirstRecord>& search, Stride stride, Reason limit);

    /// A search is first shown with this stride.
    static Stride strideFor(const DepthFirstRecord& search);

    int steps() const override { return m_clock.steps(); }
    bool isGrowing() const override { return m_clock.isGrowing(); }
    QString positionText() const override;
    Legend legend(const Theme& theme) const override;
    void paint(Scene& scene, double time) const override;
    void paintLane(const LaneView& view, int lane) const override;
    BoardMoment boardAt(double time) const override { return {momentAt(time).board}; }
    QPointF cowAt(double time) const override;
    std::vector<Board> wayAt(double time) const override;
    std::optional<std::span<const DepthFirstRecord::Find>> foundAt(double time) const override;
    QString caption(int step) const override;

    const DepthFirstClock& clock() const { return m_clock; }
    /// The result is valid until the next call of any function here.
    const DepthFirstRecord::Moment& momentAt(double time) const;

private:
    const DepthFirstRecord::Moment& momentAfter(int events) const;
    QString aboutLine(const DepthFirstClock::Place& place) const;
    QString aboutEntering(int event) const;
    bool isNewWin(int events) const;

    DepthFirstClock m_clock;
    mutable DepthFirstRecord::Moment m_moment; ///< This is a cache: the picture depends on the time alone.
};

} // namespace boomoo::app
