#pragma once

#include "kit/headline.h"
#include "modes/play/play_controls.h"
#include "puzzles/cow/cow_stage.h"

#include <set>

namespace boomoo::app {

/// Play mode for the cow: the player walks her, and collects winning boards from one game to the next.
class CowPlay : public CowStage {
    Q_OBJECT

public:
    explicit CowPlay(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(QKeyEvent& event) override;
    QUndoStack* history() override { return &m_game.history(); }
    bool isBusy() const override { return m_counting.isRunning() || m_helping.isRunning(); }
    void stop() override;

protected:
    void answerChanged() override;
    void timeChanged() override;
    void workFailed() override { refresh(); }

private:
    const Path& walk() const { return m_game.paths().front(); }
    void walkTo(Cell cell);
    void onMoved(int stepsBefore);
    void countWins();
    bool isReachable(Board board) const;
    /// Finds the shortest walk to the board that is aimed at, or else to any not yet found.
    void help(const std::function<void(Path)>& use);
    void refresh();

    Game m_game;
    Board m_board;
    std::shared_ptr<const CowAnswer> m_answer;
    std::optional<std::vector<Board>> m_reachable; ///< From `m_board`, sorted.
    std::set<Board> m_found;
    std::optional<Board> m_aim;
    std::optional<Cell> m_hint;
    Headline* m_headline;
    QLabel* m_galleryHeading;
    PlayControls* m_controls;
    Job m_counting{onFailure()};
    Job m_helping{onFailure()};
};

} // namespace boomoo::app
