#pragma once

#include "kit/headline.h"
#include "puzzles/ghosts/search/search_track.h"
#include "puzzles/ghosts/search/successor_list.h"
#include "stage/stage.h"

namespace boomoo::app {

/// Search mode for the ghosts: runs a textbook search in the background, then replays its record.
class GhostSearch : public Stage {
    Q_OBJECT

public:
    explicit GhostSearch(const Workbench& bench);

    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    QString describe(Cell cell) const override;
    QString story() const override { return m_state->text(); }
    bool isBusy() const override { return m_searching.isRunning(); }
    void stop() override { m_searching.interrupt(); }

protected:
    void timeChanged() override;
    void workFailed() override;

private:
    void addChoices();
    void run(Algorithm algorithm);
    void replay(int expansions);
    void showEnd();
    void showLayer(int layer);
    void showExpansion(int expansion);
    const SearchRecord& record() const { return *m_search.record; }

    std::shared_ptr<const GhostMaze> m_maze;
    RecordedSearch m_search;
    std::shared_ptr<const SearchTrack> m_track;
    Algorithm m_algorithm = Algorithm::BreadthFirst;
    int m_chosenGhost = -1;
    int m_describedStep = -1;
    bool m_isUnitChosen = false; ///< Expansions or layers.
    QAction* m_byExpansions = nullptr;
    QAction* m_byLayers = nullptr;
    Headline* m_headline;
    QLabel* m_state;
    QLabel* m_story;
    SuccessorList* m_successors;
    Job m_searching{onFailure()};
};

} // namespace boomoo::app
