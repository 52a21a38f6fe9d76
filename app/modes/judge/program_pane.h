#pragma once

#include "modes/judge/comparison.h"
#include "stage/stage.h"

namespace boomoo::app {

class Headline;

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

    /// Returns a heading and what the compiler or the program has written, if that is worth reading.
    std::pair<QString, QString> transcript() const;

signals:
    void pictureChanged();

private:
    void addActions(Stage& stage);
    void choose();
    void run(bool onOwnMazes);
    void refresh();
    void showProgress();
    void showOutcome(const Judging::Outcome& outcome);
    void showFailure(const Report& report);
    const Exam* failure() const;

    const Workbench& m_bench;
    Judging& m_judging;
    QAction* m_choose = nullptr;
    QAction* m_run = nullptr;
    QAction* m_runOnFile = nullptr;
    QAction* m_copy = nullptr;
    QAction* m_edit = nullptr;
    QLabel* m_name;
    QLabel* m_intro;
    Headline* m_headline;
    QLabel* m_notes;
    Comparison* m_comparison;
    QWidget* m_controls = nullptr;
    QWidget* m_chooseButton = nullptr; ///< This button replaces the controls until there is a source file.
    QWidget* m_failureButtons = nullptr;
    MazePtr m_maze;
};

} // namespace boomoo::app
