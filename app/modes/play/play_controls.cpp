#include "modes/play/play_controls.h"

#include <QGridLayout>

namespace boomoo::app {

PlayControls::PlayControls(Stage& stage, Game& game, Playback& playback)
    : m_game(game),
      m_playback(playback),
      m_hint(makeAction(&stage, {"hint", tr("&Hint"), "hint", {Qt::Key_Question, Qt::Key_Slash}},
                        [this] { emit hintWanted(); })),
      m_finish(makeAction(&stage, {"finish", tr("&Finish from here"), "flag", {Qt::CTRL | Qt::Key_End}},
                          [this] { emit finishWanted(); })),
      m_restart(makeAction(&stage, {"restart", tr("&Restart"), "first", {Qt::CTRL | Qt::Key_Home}},
                           [&game] { game.restart(); })),
      m_replay(makeAction(&stage, {"replay", tr("Re&play my moves"), "loop", {Qt::CTRL | Qt::Key_Return}},
                          [&playback] {
                              playback.seek(0);
                              playback.play();
                          })) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(6);
    for (QAction* action : {m_hint, m_finish, m_restart, m_replay}) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setProperty("role", "raised");
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        showWhileEnabled(button, action);
    }
    connect(&game.history(), &QUndoStack::indexChanged, &stage, &Stage::busyChanged);
}

void PlayControls::setCanHelp(bool canHelp) {
    m_hint->setEnabled(canHelp);
    m_finish->setEnabled(canHelp);
    m_restart->setEnabled(m_game.steps() > 0);
    m_replay->setEnabled(m_game.steps() > 0);
}

void PlayControls::catchUp(int stepsBefore) {
    m_playback.seek(stepsBefore);
    if (m_game.steps() > stepsBefore + 1) {
        m_playback.play();
    } else {
        m_playback.glideTo(m_game.steps());
    }
}

} // namespace boomoo::app
