#pragma once

#include "kit/controls.h"
#include "model/game.h"
#include "stage/stage.h"

namespace boomoo::app {

/// The buttons that a game of either puzzle has: hint, finish from here, restart and replay.
class PlayControls : public QWidget {
    Q_OBJECT

public:
    /// The actions become the stage's.
    PlayControls(Stage& stage, Game& game, Playback& playback);

    void setCanHelp(bool canHelp);

    /// Carries the clock from where the game stood to where it stands now, whose track must be loaded.
    void catchUp(int stepsBefore);

signals:
    void hintWanted();
    void finishWanted();

private:
    const Game& m_game;
    Playback& m_playback;
    QAction* m_hint;
    QAction* m_finish;
    QAction* m_restart;
    QAction* m_replay;
};

} // namespace boomoo::app
