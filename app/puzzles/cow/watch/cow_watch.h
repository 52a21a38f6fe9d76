#pragma once

#include "puzzles/cow/cow_stage.h"

class QPushButton;

namespace boomoo::app {

/// Watch mode for the cow: the gallery of winning boards, and a shortest walk to the chosen one.
class CowWatch : public CowStage {
    Q_OBJECT

public:
    explicit CowWatch(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool isBusy() const override { return m_walking.isRunning() || m_measuring.isRunning(); }
    void stop() override;

protected:
    void answerChanged() override;

private:
    /// A winning board, by its place in the solution, and the steps of a shortest walk to it.
    using Lengths = std::vector<std::pair<int, int>>;

    void layOut();
    void walkTo(Board board);
    void measureWalks();
    void addLengths(const Lengths& lengths);
    void arrange();

    std::shared_ptr<const CowAnswer> m_answer;
    std::optional<Board> m_chosen;
    std::vector<int> m_steps; ///< By win; `unknownSteps` until measured.
    std::vector<int> m_shown; ///< The wins in the gallery, in its order.
    std::vector<Cell> m_wholeRange;
    BoardFilter* m_filter;
    QAction* m_sortByWalk;
    QAction* m_showRange;
    QWidget* m_details;
    QLabel* m_noWin = nullptr;
    QLabel* m_galleryHeading;
    QPushButton* m_sortLink;
    QPushButton* m_clearLink;
    Job m_walking{onFailure()};
    Job m_measuring{onFailure()};
};

} // namespace boomoo::app
