#include "window/lesson_bar.h"

#include <algorithm>

namespace boomoo::app {
namespace {

/// What a page shows is not the user's choice for other mazes.
void triggerWithoutRemembering(QAction& action) {
    const int inWatch = settings::statesInWatch.get();
    const int inSearch = settings::statesInSearch.get();
    action.trigger();
    settings::statesInWatch.set(inWatch);
    settings::statesInSearch.set(inSearch);
}

} // namespace

LessonBar::LessonBar(const Workbench& bench, Workspace& workspace)
    : m_bench(bench),
      m_workspace(workspace),
      m_task(makeParagraph({}, "strong")),
      m_return(makeButton(
          "backToTask", tr("Back to this page’s task"), this,
          [this] {
              m_undone = m_page;
              goOnSettingUp();
          },
          "link")),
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
    hide();

    // Most tasks need the panel, which is then away.
    connect(bench.actions.present, &QAction::toggled, this,
            [this](bool presents) { setVisible(m_page && !presents); });
    connect(&bench.document, &Document::aboutToLoad, this, [this] {
        m_title.clear();
        m_undone.reset();
    });
    connect(&workspace, &Workspace::stageChanged, this, &LessonBar::refreshButtons);
    connect(&bench.document, &Document::selectionChanged, this, &LessonBar::onSelected);
    connect(&bench.answers, &Answers::selectedChanged, this, &LessonBar::goOnSettingUp, Qt::QueuedConnection);
    connect(&workspace, &Workspace::stageChanged, this, &LessonBar::goOnSettingUp, Qt::QueuedConnection);
}

void LessonBar::onSelected() {
    const Document& document = m_bench.document;
    const std::vector<LessonPage> pages = document.isOpen() && document.origin().isLesson
                                              ? m_bench.puzzle().lesson().pages
                                              : std::vector<LessonPage>();
    // By its title, since the user may add mazes or move them.
    const QString title =
        pages.empty() ? QString() : QString::fromStdString(captionOf(*document.maze()).title);
    const auto page = std::ranges::find(pages, title, &LessonPage::title);
    m_page = page != pages.end() ? std::optional(*page) : std::nullopt;
    setVisible(m_page && !m_bench.actions.present->isChecked());
    if (std::exchange(m_title, title) != title) {
        m_undone.reset();
        if (page != pages.end()) {
            m_undone = *page;
            m_task->setText(tr("Try it: %1").arg(page->task));
            m_number->setText(tr("%1 of %2").arg(page - pages.begin() + 1).arg(pages.size()));
            // Once all parts of the window have heard of the new maze.
            QMetaObject::invokeMethod(this, &LessonBar::goOnSettingUp, Qt::QueuedConnection);
        }
    }
    refreshButtons();
    m_back->setEnabled(document.selected() > 0);
}

void LessonBar::refreshButtons() {
    // A task can be done only in its own mode.
    const bool isAway = m_page && !m_undone && m_workspace.mode() != m_page->mode;
    m_task->setVisible(!isAway);
    m_return->setVisible(isAway);
    const bool isLast = m_bench.document.selected() + 1 == m_bench.document.count();
    m_next->setVisible(!isLast);
    m_judge->setVisible(isLast && m_workspace.mode() != Mode::Judge);
}

void LessonBar::goOnSettingUp() {
    if (!m_undone) {
        return;
    }
    m_workspace.setMode(m_undone->mode);
    const Stage& stage = *m_workspace.stage();
    const auto isWorking = [&] { return stage.isBusy() || m_bench.answers.isSolvingSelected(); };
    for (; !m_undone->actions.isEmpty() && !isWorking(); m_undone->actions.removeFirst()) {
        // A stride that is on may only have been suggested, so it is chosen all the same.
        if (auto* action = stage.findChild<QAction*>(m_undone->actions.front());
            action != nullptr && (!action->isChecked() || action->actionGroup() != nullptr)) {
            triggerWithoutRemembering(*action);
        }
    }
    if (!isWorking()) {
        if (const int step = std::exchange(m_undone, std::nullopt)->step; step > 0) {
            m_bench.playback.seek(step);
        }
    }
}

} // namespace boomoo::app
