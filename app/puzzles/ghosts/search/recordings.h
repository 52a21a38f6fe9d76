#pragma once

#include "model/job.h"

#include <boomoo/experimental/ghost_search.h>

namespace boomoo::app {

/// The race shows a run of BooMoo's own solver beside the textbook searches.
struct SolverRun {
    static SolverRun of(const GhostMaze& maze, const Control& control);

    GhostSolution solution;
    std::chrono::duration<double> time;
};

/// This class records the searches of one maze in the background, in ever longer parts, and keeps them.
class Recordings : public QObject {
    Q_OBJECT

public:
    Recordings(std::shared_ptr<const GhostMaze> maze, Job::OnFailure onFailure);

    /// A request replaces the one before. If it names every search, the solver is run too.
    void request(std::span<const Algorithm> algorithms);
    bool isRunning() const { return m_job.isRunning(); }
    void stop() { m_job.interrupt(); }

    /// A search's record is null until its first part has arrived.
    const RecordedSearch& of(Algorithm algorithm) const { return m_searches[static_cast<int>(algorithm)]; }
    const std::optional<SolverRun>& solverRun() const { return m_solverRun; }

signals:
    void changed();

private:
    void take(Algorithm algorithm, RecordedSearch search);

    std::shared_ptr<const GhostMaze> m_maze;
    std::array<RecordedSearch, everyAlgorithm.size()> m_searches;
    std::optional<SolverRun> m_solverRun;
    Job m_job;
};

} // namespace boomoo::app
