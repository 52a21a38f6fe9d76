#pragma once

#include "puzzles/ghosts/ghost_answer.h"
#include "puzzles/ghosts/ghost_puzzle.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace boomoo::test {

/// This puzzle's solves do only what a test tells them, so that the test decides when each answer arrives.
class ScriptedPuzzle : public app::GhostPuzzle {
public:
    /// Makes the running solve, or the next one, report a plan and go on.
    void report(const Plan& plan) { add({plan}); }
    /// Lets this many solves end, each with its true answer.
    void finish(int solves = 1) {
        for (int solve = 0; solve < solves; ++solve) {
            add(std::nullopt);
        }
    }

    int finishedSolves() const { return m_finished; }

    app::AnswerPtr solve(const Maze& maze, const Control& control,
                         const OnInterim& onInterim) const override {
        std::unique_lock lock(m_mutex);
        while (m_changed.wait(lock, control.stop, [this] { return !m_script.empty(); }) &&
               !control.stop.stop_requested()) {
            const std::optional<Plan> plan = m_script.front();
            m_script.pop_front();
            if (!plan) {
                ++m_finished;
                break;
            }
            const auto interim = std::make_shared<app::GhostAnswer>();
            interim->isInterim = true;
            interim->solution = {.status = GhostSolution::Status::Feasible, .plan = plan};
            onInterim(interim);
        }
        return GhostPuzzle::solve(maze, {}, {});
    }

private:
    void add(std::optional<Plan> line) {
        const std::scoped_lock lock(m_mutex);
        m_script.push_back(std::move(line));
        m_changed.notify_all();
    }

    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_changed;
    mutable std::deque<std::optional<Plan>> m_script;
    mutable std::atomic<int> m_finished = 0;
};

} // namespace boomoo::test
