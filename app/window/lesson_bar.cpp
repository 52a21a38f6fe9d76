#include "window/lesson_bar.h"

namespace boomoo::app {

LessonBar::LessonBar(const Workbench& bench)
    : m_bench(bench),
      m_task(makeParagraph({}, "strong")),
      m_return(makeButton(
          "backToTask", tr("Back to this page’s task"), this,
          [&model = bench.model] { model.setView(model.page()->view); }, "link")),
      m_number(makeLabel({}, "muted")),
      m_back(
          makeButton("previousPage", tr("Back"), this, [&bench] { bench.actions.previousMaze->trigger(); })),
      m_next(makeButton(
          "nextPage", tr("Next"), this, [&bench] { bench.actions.nextMaze->trigger(); }, "primary")),
      m_judge(makeButton(
          "judgeAfterLesson", tr("Test my own program"), this,
          [&bench] { bench.actions.judgeMode->trigger(); }, "primary")) {
    setObjectName("lessonBar");
    m_task->setObjectName("task");
    m_task->setAlignment(Qt::AlignVCenter);
    m_number->setObjectName("pageNumber");
    m_back->setToolTip(tr("The page before (PgUp)"));
    m_next->setToolTip(tr("The next page (PgDn)"));
    QBoxLayout* row = makeRow({m_task, m_return, nullptr, m_number, m_back, m_next, m_judge}, 8);
    row->setStretch(0, 1000);
    row->setContentsMargins(16, 6, 12, 6);
    setLayout(row);

    connect(bench.actions.present, &QAction::toggled, this, &LessonBar::refresh);
    bench.model.on(Change::List | Change::View | Change::Mode, this, [this] { refresh(); });
    hide();
}

void LessonBar::refresh() {
    const Document& document = m_bench.document();
    const std::optional<LessonPage> page = m_bench.model.page();
    // Most tasks need the panel, which Present hides.
    setVisible(page && !m_bench.actions.present->isChecked());
    if (!page) {
        return;
    }
    // A task can be done only in its own mode.
    const bool isAway = m_bench.model.mode() != page->view.mode;
    const bool isLast = document.selected() + 1 == document.count();
    m_task->setText(tr("Your turn: %1").arg(page->task));
    m_task->setVisible(!isAway);
    m_return->setVisible(isAway);
    m_number->setText(tr("%1 of %2").arg(*document.page() + 1).arg(document.rules().lesson().pages.size()));
    m_back->setEnabled(document.selected() > 0);
    m_next->setVisible(!isLast);
    m_judge->setVisible(isLast && m_bench.model.mode() != Mode::Judge);
}

} // namespace boomoo::app
