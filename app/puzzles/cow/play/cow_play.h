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
    /// The cow's game also keeps the winning boards that have been found, in the order of finding.
    struct CowGame : Game {
        struct Find {
            Board board;
            bool isOwn; ///< The player has reached it without "Finish from here".
        };

        using Game::Game;

        std::vector<Find> found;
    };
    explicit CowPlay(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(QKeyEvent& event) override;
    QUndoStack* history() override { return &m_game->history(); }
    bool isBusy() const override { return m_counting.isRunning() || m_helping.isRunning(); }
    void stop() override;

protected:
    void answerChanged() override;
    void timeChanged() override;
    void workFailed() override { refresh(); }

private:
    const Path& walk() const { return m_game->paths().front(); }
    std::shared_ptr<const WalkTrack> trackOfGame() const;
    void walkTo(Cell cell);
    void onMoved(int stepsBefore);
    void countWins();
    void noteWin();
    QString winRemark() const;
    /// Finds the shortest walk to a win that the player has not found yet, or else to any win.
    void help(const std::function<void(Path)>& use);
    void refresh();

    std::shared_ptr<CowGame> m_game;
    Board m_board;
    std::shared_ptr<const CowAnswer> m_answer;
    std::optional<std::vector<Board>> m_reachable; ///< These wins can still be reached, and are sorted.
    std::optional<Cell> m_hint;
    Headline* m_headline;
    QLabel* m_galleryHeading;
    PlayControls* m_controls;
    Job m_counting{onFailure()};
    Job m_helping{onFailure()};
};

} // namespace boomoo::app
