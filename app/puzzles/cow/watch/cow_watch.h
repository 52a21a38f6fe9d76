#pragma once

#include "puzzles/cow/boards/graph_control.h"
#include "puzzles/cow/cow_stage.h"
#include "puzzles/cow/watch/board_question.h"

class QPushButton;

namespace boomoo::app {

/// This stage is Watch mode for the cow. It shows the gallery of winning boards, a shortest walk to the
/// chosen one, and why there are no more.
class CowWatch : public CowStage {
    Q_OBJECT

public:
    explicit CowWatch(const Workbench& bench);

    void paint(Scene& scene) const override;
    void diagramPointer(const Pointer& event) override;
    bool takePasted(const QString& text) override;
    bool isBusy() const override;
    void stop() override;

protected:
    void answerChanged() override;

private:
    /// Each pair holds a win's index in the solution and the length of a shortest walk to it.
    using Lengths = std::vector<std::pair<int, int>>;

    void layOut();
    void showWalk(const std::shared_ptr<const CowTrack>& walk);
    void onGraphChanged();
    void walkTo(Board board);
    void measureWalks();
    void addLengths(const Lengths& lengths);
    void arrange();

    std::shared_ptr<const CowAnswer> m_answer;
    std::optional<Board> m_chosen;
    /// Each win has the length of its shortest walk here, or `unknownSteps` until that is measured.
    std::vector<int> m_steps;
    std::vector<int> m_shown; ///< The gallery shows the wins with these indices, in this order.
    std::vector<Cell> m_wholeRange;
    BoardFilter* m_filter;
    QAction* m_sortByWalk;
    QAction* m_showRange;
    QWidget* m_details;
    GraphControl* m_graph;
    BoardQuestion m_question;
    QLabel* m_whyHeading;
    QLabel* m_why;
    QLabel* m_galleryHeading;
    QPushButton* m_sortLink;
    QPushButton* m_clearLink;
    Job m_walking{onFailure()};
    Job m_measuring{onFailure()};
};

} // namespace boomoo::app
