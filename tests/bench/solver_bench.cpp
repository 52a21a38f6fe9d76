#include "bench/bench_mazes.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/cow_search.h>
#include <boomoo/experimental/ghost_search.h>
#include <boomoo/experimental/mapf.h>
#include <boomoo/experimental/what_if.h>
#include <boomoo/generate.h>

#include <benchmark/benchmark.h>

#include <algorithm>
#include <thread>

using namespace boomoo;
using namespace boomoo::test;

namespace {

using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

double mebibytes(std::uint64_t bytes) {
    return static_cast<double>(bytes) / (1 << 20);
}

/// The time is that of all the mazes together, while the counters describe single mazes.
void solveGhosts(benchmark::State& state, const std::vector<GhostMaze>& mazes, double seconds = 10) {
    std::vector<double> times(mazes.size(), 1e9);
    std::vector<double> firstPlans(mazes.size(), 1e9);
    std::vector<double> gaps(mazes.size());
    std::uint64_t bytes = 0;
    int proven = 0;
    while (state.KeepRunning()) {
        proven = 0;
        for (std::size_t maze = 0; maze < mazes.size(); ++maze) {
            const Clock::time_point start = Clock::now();
            const auto notePlan = [&](const Plan&) {
                firstPlans[maze] = std::min(firstPlans[maze], millisecondsSince(start));
            };
            const GhostSolution solution =
                solve(mazes[maze], {.timeLimit = std::chrono::duration<double>(seconds)}, notePlan);
            if (solution.plan) {
                notePlan(*solution.plan);
                gaps[maze] = 1.0 * solution.plan->steps() / solution.lowerBound;
            }
            proven += solution.status == GhostSolution::Status::Optimal ? 1 : 0;
            times[maze] = std::min(times[maze], millisecondsSince(start));
            bytes = std::max(bytes, solution.peakBytes);
        }
    }
    std::ranges::sort(times);
    std::ranges::sort(gaps);
    state.counters = {{"median_ms", times[times.size() / 2]},
                      {"worst_ms", times.back()},
                      {"worst_first_plan_ms", std::ranges::max(firstPlans)},
                      {"median_steps_per_bound", gaps[gaps.size() / 2]},
                      {"MiB", mebibytes(bytes)},
                      {"proven", proven}};
}

void searchPlainly(benchmark::State& state, const GhostMaze& maze, Algorithm algorithm) {
    while (state.KeepRunning()) {
        const RecordedSearch search = recordSearch(maze, algorithm);
        state.counters = {{"states", search.record->statesAt(search.record->end())},
                          {"MiB", mebibytes(search.peakBytes)}};
    }
}

/// Compares the solver with Search mode's breadth-first search, which is given up after two seconds.
void solveBesidePlainSearch(benchmark::State& state, const std::vector<GhostMaze>& mazes) {
    while (state.KeepRunning()) {
        double worst = 0;
        double worstShare = 0;
        int proven = 0;
        int plainlyFound = 0;
        for (const GhostMaze& maze : mazes) {
            const Clock::time_point start = Clock::now();
            proven += solve(maze).status == GhostSolution::Status::Optimal ? 1 : 0;
            const double ours = millisecondsSince(start);
            const RecordedSearch plain =
                recordSearch(maze, Algorithm::BreadthFirst, {.timeLimit = std::chrono::seconds(2)});
            if (plain.record->result() == SearchRecord::Result::Found) {
                ++plainlyFound;
                worstShare = std::max(worstShare, ours / (millisecondsSince(start) - ours));
            }
            worst = std::max(worst, ours);
        }
        state.counters = {{"worst_ms", worst},
                          {"proven", proven},
                          {"plainly_found", plainlyFound},
                          {"worst_share_of_plain", worstShare}};
    }
}

/// Does all that `verify` does with a plan's text.
void verifyFleet(benchmark::State& state) {
    const Fleet fleet = wanderingFleet(1000, 500);
    const std::string text = writePlan(fleet.plan);
    while (state.KeepRunning()) {
        const CheckedPlan checked = checkPlanText({fleet.grid, {}}, readPlan(text));
        state.counters = {{"faults", checked.faults.size()},
                          {"bound", plainLowerBound(fleet.grid, checked.plan)}};
    }
}

void solveCow(benchmark::State& state, const CowMaze& maze) {
    while (state.KeepRunning()) {
        const CowSolution solution = solve(maze);
        state.counters = {{"boards", solution.wins.size()}, {"MiB", mebibytes(solution.peakBytes)}};
    }
}

void traverse(benchmark::State& state, const CowMaze& maze) {
    while (state.KeepRunning()) {
        state.counters["events"] = recordSearch(maze)->eventCount();
    }
}

/// Times the walk to a board with all nine squares filled, which is the slowest kind.
void walkToABoard(benchmark::State& state, const CowMaze& maze) {
    const Board board =
        std::ranges::min(solve(maze).wins, {}, [](Board win) { return std::ranges::count(win.text(), '.'); });
    while (state.KeepRunning()) {
        state.counters["steps"] = shortestWalks(maze, {&board, 1}).paths.front().size() - 1;
    }
}

template <typename Kind>
void changeEveryCell(benchmark::State& state, const Kind& maze) {
    const std::vector<Cell> cells = cellsWhere(maze.grid, [](Cell) { return true; });
    while (state.KeepRunning()) {
        int variants = 0;
        whatIf(maze, cells, {}, [&variants](const Variant&) { ++variants; });
        state.counters["cells"] = variants;
    }
}

/// Stops a solve at many different moments, and so inside each of its methods.
void stopSolving(benchmark::State& state, const GhostMaze& maze) {
    double worst = 0;
    for (int delay = 20; state.KeepRunning(); delay += delay / 3) {
        std::jthread solving([&maze](std::stop_token stop) { solve(maze, {.stop = std::move(stop)}); });
        std::this_thread::sleep_for(std::chrono::milliseconds(delay));
        const Clock::time_point start = Clock::now();
        solving = {};
        worst = std::max(worst, millisecondsSince(start));
        state.SetIterationTime(millisecondsSince(start) / 1000);
    }
    state.counters["worst_ms"] = worst;
}

} // namespace

BENCHMARK_CAPTURE(solveGhosts, contest, corridorMazes(16, 3));
BENCHMARK_CAPTURE(solveGhosts, winding, {windingMaze(16)});
BENCHMARK_CAPTURE(solveGhosts, slowest, {slowestContestMaze()});
BENCHMARK_CAPTURE(solveGhosts, side160, corridorMazes(160, 3));
BENCHMARK_CAPTURE(solveGhosts, crowd10, corridorMazes(16, 10));
BENCHMARK_CAPTURE(solveGhosts, crowd18, corridorMazes(16, 18));
BENCHMARK_CAPTURE(solveGhosts, crowd26, corridorMazes(16, 26));
BENCHMARK_CAPTURE(solveGhosts, crowd26side160, corridorMazes(160, 26));
BENCHMARK_CAPTURE(solveGhosts, labyrinth21x4, labyrinths(21, 4, 100), 2);
BENCHMARK_CAPTURE(solveGhosts, labyrinth21x6, labyrinths(21, 6, 100), 2);
BENCHMARK_CAPTURE(solveGhosts, labyrinth17x26, labyrinths(17, 26, 10), 1);
BENCHMARK_CAPTURE(solveGhosts, labyrinth21x26, labyrinths(21, 26, 10), 1);
BENCHMARK_CAPTURE(solveGhosts, labyrinth511x26, labyrinths(511, 26, 3), 1);
BENCHMARK_CAPTURE(solveGhosts, spiral99x2, spirals(99, 2));
BENCHMARK_CAPTURE(solveGhosts, spiral31x3, spirals(31, 3));
BENCHMARK_CAPTURE(solveGhosts, spiral17x6, spirals(17, 6), 1);
BENCHMARK_CAPTURE(solveGhosts, snake64x4, snakes(64, 4), 1);
BENCHMARK_CAPTURE(solveGhosts, full3x9, rooms(3, 9), 1);
BENCHMARK_CAPTURE(solveGhosts, full5x25, rooms(5, 25), 1);
BENCHMARK_CAPTURE(solveGhosts, room512x26, rooms(512, 26), 1);
BENCHMARK_CAPTURE(solveBesidePlainSearch, packed, packedFloors())->Iterations(1);
BENCHMARK(verifyFleet);
BENCHMARK_CAPTURE(searchPlainly, slowestBreadthFirst, slowestContestMaze(), Algorithm::BreadthFirst);
BENCHMARK_CAPTURE(searchPlainly, slowestBidirectional, slowestContestMaze(), Algorithm::Bidirectional);
BENCHMARK_CAPTURE(searchPlainly, slowestAStar, slowestContestMaze(), Algorithm::AStar);
BENCHMARK_CAPTURE(solveCow, sparse, meadow(25, 8));
BENCHMARK_CAPTURE(solveCow, dense, meadow(25, 100));
BENCHMARK_CAPTURE(solveCow, gated, gatedMeadow(25));
BENCHMARK_CAPTURE(solveCow, sparse250, meadow(250, 8));
BENCHMARK_CAPTURE(solveCow, gated250, gatedMeadow(250));
BENCHMARK_CAPTURE(traverse, sparse, meadow(25, 8));
BENCHMARK_CAPTURE(walkToABoard, sparse, meadow(25, 8));
BENCHMARK_CAPTURE(walkToABoard, gated250, gatedMeadow(250));
BENCHMARK_CAPTURE(changeEveryCell, ghosts, *generateGhosts(usualGhostRecipe).maze);
BENCHMARK_CAPTURE(changeEveryCell, slowest, slowestContestMaze());
BENCHMARK_CAPTURE(changeEveryCell, cow, *generateCow({25, 25}).maze);
BENCHMARK_CAPTURE(changeEveryCell, sparse, meadow(25, 8));
BENCHMARK_CAPTURE(changeEveryCell, dense, meadow(25, 100));
BENCHMARK_CAPTURE(stopSolving, jammed, jammedMaze())->UseManualTime()->Iterations(18);
