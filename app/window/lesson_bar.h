#pragma once

#include "stage/workbench.h"

#include <QFrame>

namespace boomoo::app {

/// This bar says what to try on a lesson's page, and turns the pages.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    explicit LessonBar(const Workbench& bench);

private:
    void refresh();

    const Workbench& m_bench;
    QLabel* m_task;
    QPushButton* m_return;
    QLabel* m_number;
    QPushButton* m_back;
    QPushButton* m_next;
    QPushButton* m_judge; ///< This button takes the place of Next on the last page.
};

} // namespace boomoo::app
