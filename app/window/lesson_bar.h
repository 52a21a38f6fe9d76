#pragma once

#include "window/workspace.h"

#include <QFrame>

namespace boomoo::app {

/// Turns the pages of a lesson. A lesson is an ordinary document with a maze for each page, so all of the
/// window works in it. This bar sets the window up for the page, and says what to try.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar(const Workbench& bench, Workspace& workspace);

    /// Whether it still waits for the stage to be ready.
    bool isSettingUp() const { return m_undone.has_value(); }

private:
    void onSelected();
    /// Does as much of the page's set-up as the stage is ready for.
    void goOnSettingUp();
    void refreshButtons();

    const Workbench& m_bench;
    Workspace& m_workspace;
    QLabel* m_task;
    QPushButton* m_return;
    QLabel* m_number;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_judge;               ///< Takes the place of Next on the last page.
    std::optional<LessonPage> m_page;   ///< That of the selected maze.
    QString m_title;                    ///< Of the page that is shown.
    std::optional<LessonPage> m_undone; ///< What is left of its set-up.
};

} // namespace boomoo::app
