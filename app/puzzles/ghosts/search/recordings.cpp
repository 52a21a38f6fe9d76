#include "puzzles/ghosts/search/recordings.h"

#include "modes/search/search_limits.h"

namespace boomoo::app {
namespace {

int lengthOf(const RecordedSearch& search) {
    return search.record ? search.record->end().entries + search.record->expansionCount() : 0;
}

} // namespace

SolverRun SolverRun::of(const GhostMaze& maze, const Control& control) {
    const auto began = std::chrono::steady_clock::now();
    GhostSolution solution = solve(maze, control);
    return {std::move(solution), std::chrono::steady_clock::now() - began};
}

Recordings::Recordings(std::shared_ptr<const GhostMaze> maze, Job::OnFailure onFailure)
    : m_maze(std::move(maze)), m_job(std::move(onFailure)) {
    m_searches.fill({.isPart = true});
}

void Recordings::request(std::span<const Algorithm> algorithms) {
    std::vector<Algorithm> missing;
    for (const Algorithm algorithm : algorithms) {
        if (RecordedSearch& search = m_searches[static_cast<int>(algorithm)];
            search.isPart || search.reason == Reason::Stopped) {
            search.isPart = true;
            search.reason = Reason::None;
            missing.push_back(algorithm);
        }
    }
    const bool needsSolver = algorithms.size() == everyAlgorithm.size() && !m_solverRun;
    const auto work = [this, maze = m_maze, missing, needsSolver,
                       limits = searchLimits()](const Job::Worker& worker) {
        std::vector<Algorithm> unfinished = missing;
        for (const std::uint64_t mostWork : partsOfWork) {
            for (const Algorithm algorithm : std::exchange(unfinished, {})) {
                const RecordedSearch search =
                    recordSearch(*maze, algorithm, worker.withStop(limits), mostWork);
                worker.post([this, algorithm, search] { take(algorithm, search); });
                if (search.isPart) {
                    unfinished.push_back(algorithm);
                }
            }
        }
        return needsSolver ? std::optional(SolverRun::of(*maze, worker.withStop(limits))) : std::nullopt;
    };
    m_job.start(work, [this](std::optional<SolverRun> solverRun) {
        if (solverRun && solverRun->solution.reason != Reason::Stopped) {
            m_solverRun = std::move(solverRun);
        }
        emit changed();
    });
}

void Recordings::take(Algorithm algorithm, RecordedSearch search) {
    RecordedSearch& kept = m_searches[static_cast<int>(algorithm)];
    if (lengthOf(search) < lengthOf(kept)) { // The search began again, and has not caught up.
        search.record = kept.record;
    }
    kept = std::move(search);
    emit changed();
}

} // namespace boomoo::app
