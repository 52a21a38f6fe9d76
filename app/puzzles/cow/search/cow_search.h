#pragma once

#include "kit/headline.h"
#include "puzzles/cow/cow_stage.h"
#include "puzzles/cow/search/depth_first_track.h"
#include "puzzles/cow/search/packed_state.h"

namespace boomoo::app {

/// Search mode for the cow: runs the depth-first search in the background, then replays its record.
class CowSearch : public CowStage {
    Q_OBJECT

public:
    explicit CowSearch(const Workbench& bench);

    bool isBusy() const override { return m_searching.isRunning(); }
    void stop() override { m_searching.interrupt(); }

protected:
    void timeChanged() override;
    void workFailed() override;

private:
    void run();
    void goToWin(int win);

    std::shared_ptr<const DepthFirstTrack> m_track;
    Headline* m_headline;
    PackedState* m_packed;
    QAction* m_previousWin;
    QAction* m_nextWin;
    Job m_searching{onFailure()};
};

} // namespace boomoo::app
