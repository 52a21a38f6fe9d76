#pragma once

#include "kit/headline.h"
#include "modes/play/play_controls.h"
#include "puzzles/cow/cow_stage.h"

namespace boomoo::app {

/// This stage is Play mode for the cow. The player walks her, and collects winning boards from one game to
/// the next.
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
    void noteWin();
    QString winRemark() const;
    /// Finds the shortest walk to a win that the player has not found yet, or else to any win.
    void help(const std::function<void(Path)>& use);
    void refresh();

    Game m_game;
    Board m_board;
    std::shared_ptr<const CowAnswer> m_answer;
    /// These wins can still be reached from `m_board`, and are sorted.
    std::optional<std::vector<Board>> m_reachable;
    struct Find {
        Board board;
        bool isOwn; ///< The player has reached it without "Finish from here".
    };
    std::vector<Find> m_found; ///< The wins are in the order in which they were found.
    std::optional<Cell> m_hint;
    Headline* m_headline;
    QLabel* m_galleryHeading;
    PlayControls* m_controls;
    Job m_counting{onFailure()};
    Job m_helping{onFailure()};
};

} // namespace boomoo::app
