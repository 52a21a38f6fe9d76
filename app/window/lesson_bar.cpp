#include "window/lesson_bar.h"

#include "window/dialogs/listing_dialog.h"

namespace boomoo::app {

LessonBar::LessonBar(const Workbench& bench, Canvas& canvas)
    : m_bench(bench),
      m_task(makeParagraph({}, "strong")),
      m_verdict(makeParagraph()),
      m_return(makeButton(
          "backToTask", tr("Back to this page’s task"), this, [this] { returnToTask(); }, "link")),
      m_code(makeButton(
          "showCode", tr("Show the code"), this, [this] { showCode(); }, "link")),
      m_start(makeButton(bench.actions.startProgram, "link")),
      m_number(makeLabel({}, "muted")),
      m_back(
          makeButton("previousPage", tr("Back"), this, [&bench] { bench.actions.previousMaze->trigger(); })),
      m_next(makeButton(
          "nextPage", tr("Next"), this, [&bench] { bench.actions.nextMaze->trigger(); }, "primary")) {
    setObjectName("lessonBar");
    m_task->setObjectName("task");
    m_verdict->setObjectName("reply");
    m_number->setObjectName("pageNumber");
    m_back->setToolTip(tr("The page before (PgUp)"));
    m_next->setToolTip(tr("The next page (PgDn)"));
    QBoxLayout* column = makeColumn({m_task, m_verdict, m_return, m_start}, 2);
    column->addLayout(makeRow({m_code, nullptr, m_number, m_back, m_next}, 8));
    column->setContentsMargins(16, 6, 12, 4);
    setLayout(column);

    canvas.setClickFilter([this](Canvas::Pane pane, Cell cell) { return takeClick(pane, cell); });
    for (const QAction* action : {bench.actions.present, bench.actions.hideAnswers}) {
        connect(action, &QAction::toggled, this, &LessonBar::refresh);
    }
    connect(&bench.playback, &Playback::timeChanged, this, &LessonBar::refresh);
    bench.model.on(Change::List | Change::View | Change::Mode, this, [this] { followPage(); });
    hide();
}

bool LessonBar::isAtTask() const {
    if (m_bench.model.mode() != m_page->view.mode) {
        return false;
    }
    return !m_page->question || m_reply == Reply::Right ||
           (m_bench.playback.step() == m_page->view.step && *m_bench.document().maze() == *m_pageMaze);
}

bool LessonBar::takeClick(Canvas::Pane pane, Cell cell) {
    if (!isVisible() || !m_page->question || m_reply == Reply::Right || !isAtTask() ||
        (pane == Canvas::DiagramPane) != m_page->question->isInDiagram) {
        return false;
    }
    m_reply = cell == m_page->question->answer ? Reply::Right : Reply::Wrong;
    refresh();
    return true;
}

void LessonBar::showCode() {
    showListing(m_bench, *m_page);
}

/// A question is about the lesson's own maze, so that comes back too. Undo returns to the edited one.
void LessonBar::returnToTask() {
    if (m_page->question && *m_bench.document().maze() != *m_pageMaze) {
        m_bench.document().replace(*m_pageMaze);
    }
    m_bench.model.setView(View(m_page->view));
}

void LessonBar::followPage() {
    const Document& document = m_bench.document();
    m_page = m_bench.model.page();
    m_reply = Reply::None;
    if (m_page) {
        const DocumentPtr lesson = m_bench.puzzle().lessonDocument();
        m_pageMaze = lesson->maze(*document.page());
        m_task->setText(tr("Your turn: %1").arg(m_page->task));
        m_number->setText(tr("%1 of %2").arg(*document.page() + 1).arg(lesson->count()));
        m_back->setEnabled(document.selected() > 0);
        m_next->setEnabled(document.selected() + 1 < document.count());
    }
    refresh();
}

void LessonBar::refresh() {
    // Most tasks need the panel, which Present hides.
    const bool isShown = m_page && m_bench.document().page() && !m_bench.actions.present->isChecked();
    setVisible(isShown);
    if (!isShown) {
        return;
    }
    const bool isAway = !isAtTask();
    m_task->setVisible(!isAway && m_reply != Reply::Right);
    m_verdict->setVisible(!isAway && m_reply != Reply::None);
    if (m_reply != Reply::None) {
        m_verdict->setText(m_reply == Reply::Right ? tr("Right. %1").arg(m_page->question->praise)
                                                   : tr("Not that one. %1").arg(m_page->question->hint));
    }
    m_return->setVisible(isAway);
    m_start->setVisible(m_page->startsProgram && !isAway);
    m_code->setVisible(!m_page->parts.isEmpty() && !m_bench.actions.hideAnswers->isChecked());
}

} // namespace boomoo::app
