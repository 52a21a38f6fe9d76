#pragma once

#include "model/job.h"
#include "puzzles/cow/board_views.h"
#include "puzzles/cow/cow_answer.h"
#include "puzzles/cow/gallery.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace boomoo::app {

/// This widget browses the winning boards. It filters them, and sorts them by the length of a shortest walk,
/// which it measures in the background.
class WinList : public QWidget {
    Q_OBJECT

public:
    /// The action for sorting belongs to `stage`.
    WinList(QWidget& stage, std::shared_ptr<const CowMaze> maze, Gallery* gallery, const Theme& theme,
            Job::OnFailure onFailure);

    /// The answer must be exact, or null.
    void setAnswer(std::shared_ptr<const CowAnswer> answer);
    BoardFilter& filter() const { return *m_filter; }
    /// Returns the wins that pass the filter, in the chosen order.
    std::vector<Board> boards() const;
    bool isBusy() const { return m_measuring.isRunning(); }
    void stop() { m_measuring.interrupt(); }

signals:
    void changed();
    void busyChanged();

private:
    /// Each pair holds a win's index in the solution and the length of a shortest walk to it.
    using Lengths = std::vector<std::pair<int, int>>;

    void measureWalks();
    void addLengths(const Lengths& lengths);
    void arrange();

    std::shared_ptr<const CowMaze> m_maze;
    std::shared_ptr<const CowAnswer> m_answer;
    /// Each win has the length of its shortest walk here, or `unknownSteps` until that is measured.
    std::vector<int> m_steps;
    std::vector<int> m_shown; ///< The gallery shows the wins with these indices, in this order.
    Gallery* m_gallery;
    BoardFilter* m_filter;
    QAction* m_sortByWalk;
    QLabel* m_count;
    QPushButton* m_sortLink;
    QPushButton* m_clearLink;
    Job m_measuring;
};

} // namespace boomoo::app
