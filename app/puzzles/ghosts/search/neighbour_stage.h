#pragma once

#include "kit/headline.h"
#include "stage/stage.h"

#include <boomoo/experimental/ghost_search.h>

class QProgressBar;

namespace boomoo::app {

/// This part of Search mode shows the lists of neighbours, and measures how many moves they save on the open
/// maze.
class NeighbourStage : public Stage {
    Q_OBJECT

public:
    /// These variants of a view follow those of `GhostSearch`. Each shows more than the one before.
    enum Variant { Lists = everyAlgorithm.size() + 1, Counts };

    explicit NeighbourStage(const Workbench& bench);

    bool pointer(const Pointer& event) override;
    bool isBusy() const override { return m_counting.isRunning(); }
    void stop() override { m_counting.interrupt(); }

private:
    /// A tally counts the joint moves from all the states that a breadth-first search expands.
    struct Tally {
        RecordedSearch search;
        double withoutLists = 0;
        double withLists = 0;
    };

    static Tally count(const GhostMaze& maze, const Control& control, std::uint64_t mostWork);
    QWidget* makeCounts();
    void take(const Tally& tally);
    QString listOf(Cell cell) const;

    std::shared_ptr<const GhostMaze> m_maze;
    std::shared_ptr<const SearchRecord> m_record;
    Headline* m_headline;
    QLabel* m_lists;
    QLabel* m_pointed;
    QLabel* m_summary = nullptr;
    std::array<QLabel*, 2> m_counts{};
    std::array<QProgressBar*, 2> m_bars{};
    Job m_counting{onFailure()};
};

} // namespace boomoo::app
