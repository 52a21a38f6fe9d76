#pragma once

#include "window/canvas.h"

#include <QFrame>

namespace boomoo::app {

/// This bar says what to try on a lesson's page, checks the answer to its question, and turns the pages.
class LessonBar : public QFrame {
    Q_OBJECT

public:
    LessonBar(const Workbench& bench, Canvas& canvas);

private:
    enum class Reply { None, Wrong, Right };

    /// Tells whether the window still shows what the page's task speaks of.
    bool isAtTask() const;
    bool takeClick(Canvas::Pane pane, Cell cell);
    void showCode();
    void returnToTask();
    void followPage();
    void refresh();

    const Workbench& m_bench;
    std::optional<LessonPage> m_page;
    MazePtr m_pageMaze; ///< This is the page's maze as the lesson has it, before any edit.
    Reply m_reply = Reply::None;
    QLabel* m_task;
    QLabel* m_verdict;
    QPushButton* m_return;
    QPushButton* m_code;
    QPushButton* m_start;
    QLabel* m_number;
    QPushButton* m_back;
    QPushButton* m_next;
};

} // namespace boomoo::app
