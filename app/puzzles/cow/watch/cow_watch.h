#pragma once

#include "puzzles/cow/boards/graph_control.h"
#include "puzzles/cow/cow_stage.h"
#include "puzzles/cow/watch/board_question.h"
#include "puzzles/cow/watch/board_strip.h"
#include "puzzles/cow/watch/win_list.h"

namespace boomoo::app {

/// This stage is Watch mode for the cow. It plays a shortest walk to one winning board after another, and
/// says why there are no more.
class CowWatch : public CowStage {
    Q_OBJECT

public:
    /// A view can ask for one of these.
    enum Variant { Walk, Question };

    explicit CowWatch(const Workbench& bench);

    void paint(Scene& scene) const override;
    void diagramPointer(const Pointer& event) override;
    bool needsWholePicture() const override { return m_question.hasMarks(); }
    bool takePasted(const QString& text) override;
    bool isBusy() const override;
    void stop() override;

protected:
    void answerChanged() override;
    void timeChanged() override;
    void deactivated() override { endTour(); }

private:
    /// A tour plays each of the listed boards in turn. Its order is fixed when it begins.
    struct Tour {
        std::vector<Board> boards;
        int won = 0;
    };

    void layOut();
    void connectParts();
    void onGraphChanged();
    void onListChanged();
    /// Returns the boards that the strip shows and the keys go through.
    std::vector<Board> boards() const { return m_tour ? m_tour->boards : m_list->boards(); }
    /// Returns the place of the chosen board among those, or -1.
    int position() const;
    /// Ends any tour, and plays the walk to a board.
    void choose(Board board);
    void walkTo(Board board);
    void showWalk(const std::shared_ptr<const CowTrack>& walk);
    void beginTour();
    void continueTour();
    void endTour();
    void refreshStrip();

    std::shared_ptr<const CowAnswer> m_answer;
    std::optional<Board> m_chosen;
    std::optional<Tour> m_tour;
    std::vector<Cell> m_wholeRange;

    QAction* m_previous;
    QAction* m_next;
    QAction* m_playAll;
    QAction* m_browse;
    QAction* m_ask;
    GraphControl* m_graph;
    QAction* m_showRange;
    WinList* m_list;
    BoardQuestion m_question;
    BoardStrip* m_strip;
    QWidget* m_details;
    QLabel* m_whyHeading;
    QLabel* m_why;
    Job m_walking{onFailure()};
};

} // namespace boomoo::app
