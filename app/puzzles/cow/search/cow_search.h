#pragma once

#include "kit/headline.h"
#include "modes/search/code_pane.h"
#include "modes/search/queue_view.h"
#include "puzzles/cow/boards/graph_control.h"
#include "puzzles/cow/cow_stage.h"
#include "puzzles/cow/search/depth_first_track.h"
#include "puzzles/cow/search/packed_state.h"

namespace boomoo::app {

/// The cow's Search mode records the depth-first search in the background, and replays it beside its
/// pseudocode and the graph of boards.
class CowSearch : public CowStage {
    Q_OBJECT

public:
    /// A view can ask for the state's bits by this variant.
    static constexpr int withBits = 1;

    explicit CowSearch(const Workbench& bench);

    int wantedWidth() const override { return m_code->wantedWidth(); }

    void diagramPointer(const Pointer& event) override;
    bool isBusy() const override { return m_searching.isRunning() || m_graph->isBusy(); }
    void stop() override { m_searching.interrupt(); }

protected:
    void timeChanged() override;
    void workFailed() override;

private:
    static std::vector<CodePane::Line> pseudocode();
    void layOut();
    void run();
    void take(std::shared_ptr<const DepthFirstRecord> search);
    void makeTrack();
    void showStack();
    void goToWin(int win);

    std::shared_ptr<const DepthFirstRecord> m_search;
    std::shared_ptr<const DepthFirstTrack> m_track;
    Reason m_limit = Reason::None;
    Headline* m_headline;
    CodePane* m_code;
    StrideSwitch* m_stride;
    QueueView* m_stack;
    PackedState* m_packed;
    GraphControl* m_graph;
    QAction* m_previousWin;
    QAction* m_nextWin;
    Job m_searching{onFailure()};
};

} // namespace boomoo::app
