#pragma once

#include "modes/judge/comparison.h"
#include "stage/stage.h"

class QLabel;

namespace boomoo::app {

class Headline;
class TextView;

/// This pane of Judge runs a program. It shows the source's name, the progress of the tests, and the verdict.
class ProgramPane : public QWidget {
    Q_OBJECT

public:
    /// The pane's actions are added to the stage.
    ProgramPane(const Workbench& bench, Stage& stage);

    /// These return the maze that is being tried, or that the program gets wrong, and its picture. Both may
    /// be null.
    const MazePtr& maze() const { return m_maze; }
    TrackPtr track() const;
    /// Returns the puzzle that `maze()` belongs to.
    const Puzzle& puzzle() const { return static_cast<const Puzzle&>(*m_judging.rules()); }

signals:
    void pictureChanged();

private:
    void addActions(Stage& stage);
    void layOut();
    void choose();
    void run(bool onOwnMazes);
    void refreshActions();
    void refresh();
    void showProgress();
    void showOutcome(const Judging::Outcome& outcome);
    /// The report is null while the hunt goes on.
    void showFailure(const Exam& exam, const Report* report);

    const Workbench& m_bench;
    Judging& m_judging;
    QAction* m_choose = nullptr;
    QAction* m_run = nullptr;
    QAction* m_runOnFile = nullptr;
    QAction* m_showInput = nullptr;
    QAction* m_showWarnings = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_edit = nullptr;
    QAction* m_copyReport = nullptr;
    QLabel* m_name;
    QLabel* m_intro;
    Headline* m_headline;
    QLabel* m_notes;
    Comparison* m_comparison;
    TextView* m_input;
    QLabel* m_words;
    TextView* m_warnings;
    QWidget* m_controls = nullptr;
    QWidget* m_chooseButton = nullptr; ///< This button replaces the controls until there is a source file.
    MazePtr m_maze;
};

} // namespace boomoo::app
