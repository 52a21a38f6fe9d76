#include "window/present_bar.h"

#include "kit/button_bar.h"
#include "model/words.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace boomoo::app {

PresentBar::PresentBar(const Workbench& bench)
    : m_bench(bench), m_position(makeLabel({}, "strong")), m_stageButtons(makeGroup(makeRow({}))) {
    const Actions& actions = bench.actions;
    const auto wordy = [](QAction* action) { return makeToolButton(action, Qt::ToolButtonTextBesideIcon); };
    m_position->setObjectName("mazePosition");
    m_mazes = makeGroup(
        makeRow({makeToolButton(actions.previousMaze), m_position, makeToolButton(actions.nextMaze)}, 2));
    QToolButton* reveal = wordy(actions.reveal);
    QToolButton* leave = wordy(makeAction(this, {"leavePresent", tr("Leave"), "close"},
                                          [&actions] { actions.present->setChecked(false); }));
    QBoxLayout* row =
        makeRow({m_mazes, nullptr, m_stageButtons, nullptr, reveal, wordy(actions.hideAnswers), leave}, 2);
    row->setContentsMargins(8, 0, 8, 4);
    setLayout(makeRow({new ButtonBar(row)}));
    showWhileEnabled(reveal, actions.reveal);
    bench.model.on(Change::List | Change::Selection, this, [this] { refresh(); });
}

void PresentBar::setStage(const Stage* stage) {
    qDeleteAll(m_stageButtons->findChildren<QPushButton*>());
    if (stage != nullptr && stage->mainAction() != nullptr) {
        m_stageButtons->layout()->addWidget(makeButton(stage->mainAction(), "primary"));
    }
}

void PresentBar::refresh() {
    const Document& document = m_bench.document();
    m_position->setText(
        tr("Maze %1 of %2").arg(Words::number(document.selected() + 1), Words::number(document.count())));
    m_mazes->setVisible(document.count() > 1);
}

} // namespace boomoo::app
