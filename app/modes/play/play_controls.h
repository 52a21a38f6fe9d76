#pragma once

#include "kit/controls.h"
#include "model/game.h"
#include "stage/stage.h"

namespace boomoo::app {

/// These are the buttons that a game of either puzzle has: hint, finish from here, restart and replay.
class PlayControls : public QWidget {
    Q_OBJECT

public:
    /// The buttons' actions are added to the stage.
    PlayControls(Stage& stage, Game& game, Playback& playback);

    void setCanHelp(bool canHelp);

    /// Moves the clock from the game's previous step to its current one. The game's new track must be loaded.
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
