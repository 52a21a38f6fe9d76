#pragma once

#include "kit/headline.h"
#include "modes/search/code_view.h"
#include "puzzles/ghosts/search/queues.h"
#include "puzzles/ghosts/search/race_track.h"
#include "puzzles/ghosts/search/successor_list.h"
#include "puzzles/ghosts/states/table_control.h"

namespace boomoo::app {

/// Search mode for the ghosts: replays a textbook search beside its pseudocode, or races all three.
class GhostSearch : public Stage {
    Q_OBJECT

public:
    explicit GhostSearch(const Workbench& bench);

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
    /// No algorithm stands for the race.
    void choose(std::optional<Algorithm> algorithm);
    std::vector<Algorithm> chosenAlgorithms() const;
    /// Makes the track and the table anew from the records. The result is null while one is missing.
    TrackPtr rebuild();
    void onRecorded();
    void refreshWork();
    void refresh();

    std::shared_ptr<const GhostMaze> m_maze;
    std::optional<Algorithm> m_algorithm;
    std::shared_ptr<const SearchTrack> m_search; ///< At most one of these two is set.
    std::shared_ptr<const RaceTrack> m_race;
    std::shared_ptr<const SearchTable> m_table;
    int m_chosenGhost = -1;
    int m_describedStep = -1;
    Headline* m_headline;
    CodeView* m_code;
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
