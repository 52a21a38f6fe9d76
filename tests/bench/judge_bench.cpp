#include "system/judgement.h"

#include <benchmark/benchmark.h>

#include <chrono>

using namespace boomoo;

namespace {

/// Times a judgement from the source to the whole report. A counter has the seconds until the first failure.
void judgeSource(benchmark::State& state, PuzzleKind puzzle, const std::string& name) {
    using Clock = std::chrono::steady_clock;
    while (state.KeepRunning()) {
        const Clock::time_point start = Clock::now();
        std::optional<Clock::time_point> failed;
        const auto onProgress = [&failed](const HuntProgress& progress) {
            if (progress.failure && !failed) {
                failed = Clock::now();
            }
        };
        system::judgeBuild(system::buildProgram(BOOMOO_SOURCE "/tests/programs/" + name, {}),
                           {.puzzle = puzzle, .onProgress = onProgress}, {});
        state.counters["first_failure_s"] =
            std::chrono::duration<double>(failed.value_or(Clock::now()) - start).count();
    }
}

} // namespace

BENCHMARK_CAPTURE(judgeSource, ghosts, PuzzleKind::Ghosts, "ghosts.cpp")->UseRealTime()->Iterations(3);
BENCHMARK_CAPTURE(judgeSource, cow, PuzzleKind::Cow, "cow.cpp")->UseRealTime()->Iterations(3);
