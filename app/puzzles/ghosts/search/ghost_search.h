#pragma once

#include "kit/headline.h"
#include "modes/search/code_pane.h"
#include "puzzles/ghosts/search/queues.h"
#include "puzzles/ghosts/search/race_track.h"
#include "puzzles/ghosts/search/successor_list.h"
#include "puzzles/ghosts/states/table_control.h"

namespace boomoo::app {

/// The ghosts' Search mode replays a textbook search beside its pseudocode, or races them all.
class GhostSearch : public Stage {
    Q_OBJECT

public:
    explicit GhostSearch(const Workbench& bench);

    // A view asks for a search, or for the race, by these numbers.
    static int variantOf(Algorithm algorithm) { return static_cast<int>(algorithm); }
    static int raceVariant() { return static_cast<int>(everyAlgorithm.size()); }

    int wantedWidth() const override { return isRace() ? 0 : m_code->wantedWidth(); }
    void paint(Scene& scene) const override;
    bool pointer(const Pointer& event) override;
    void diagramPointer(const Pointer& event) override;
    QString describe(Cell cell) const override;
    bool isBusy() const override { return m_recordings.isRunning(); }
    void stop() override { m_recordings.stop(); }

protected:
    void timeChanged() override;
    void workFailed() override;

private:
    QWidget* makeAlgorithmSwitch();
    QWidget* makeRaceNotes();
    /// Choosing more than one search starts their race.
    void choose(std::vector<Algorithm> algorithms);
    bool isRace() const { return m_algorithms.size() > 1; }
    /// This makes the track and the table anew from the records. The result is null while one is missing.
    TrackPtr rebuild();
    void onRecorded();
    void shareRoom();
    void refreshWork();
    void refresh();

    std::shared_ptr<const GhostMaze> m_maze;
    std::vector<Algorithm> m_algorithms;
    std::shared_ptr<const SearchTrack> m_search; ///< At most one of these two is set.
    std::shared_ptr<const RaceTrack> m_race;
    std::shared_ptr<const SearchTable> m_table;
    int m_chosenGhost = -1;
    int m_describedStep = -1;
    Headline* m_headline;
    CodePane* m_code = nullptr;
    Queues* m_queues;
    SuccessorList* m_successors;
    StrideSwitch* m_stride = nullptr;
    TableControl* m_tableControl = nullptr;
    QWidget* m_algorithmPart = nullptr;
    QWidget* m_movesPart = nullptr;
    QWidget* m_racePart = nullptr;
    Recordings m_recordings;
};

} // namespace boomoo::app
