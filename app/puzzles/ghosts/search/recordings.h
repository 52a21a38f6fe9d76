#pragma once

#include "model/job.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

inline constexpr std::array everyAlgorithm{Algorithm::BreadthFirst, Algorithm::Bidirectional,
                                           Algorithm::AStar};

/// How BooMoo's own solver does on a maze, to set beside the plain searches.
struct TunedRun {
    static TunedRun of(const GhostMaze& maze, const Control& control);

    GhostSolution solution;
    std::chrono::duration<double> time;
};

/// Records the searches of one maze in the background, in ever longer parts, and keeps them.
class Recordings : public QObject {
    Q_OBJECT

public:
    Recordings(std::shared_ptr<const GhostMaze> maze, Job::OnFailure onFailure);

    /// Gives up what was wanted before. With all three, the solver is run too.
    void want(std::span<const Algorithm> algorithms);
    bool isRunning() const { return m_job.isRunning(); }
    void stop() { m_job.interrupt(); }

    /// Its record is null until a first part is in.
    const RecordedSearch& of(Algorithm algorithm) const { return m_searches[static_cast<int>(algorithm)]; }
    const std::optional<TunedRun>& tuned() const { return m_tuned; }

signals:
    void changed();

private:
    void take(Algorithm algorithm, RecordedSearch search);

    std::shared_ptr<const GhostMaze> m_maze;
    std::array<RecordedSearch, everyAlgorithm.size()> m_searches;
    std::optional<TunedRun> m_tuned;
    Job m_job;
};

} // namespace boomoo::app
