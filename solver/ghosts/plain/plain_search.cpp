// This file holds the textbook searches and their table. The window shows each as pseudocode, line by line,
// so a change here is also one in its `textbook_search.cpp`.
#include "ghosts/joint_moves.h"
#include "ghosts/plain/recorder.h"

#include <boomoo/problems.h>

#include <queue>

#include <algorithm>
#include <deque>

namespace boomoo {
namespace {

using StateId = SearchRecord::Id;
using State = std::span<const Node>;

bool isOver(const Recorder& record) {
    return record.result() != SearchRecord::Result::CutShort;
}

/// This hands each legal successor of an entry to `visit`, until the search has a result.
template <typename Visit>
void forEachSuccessor(Recorder& record, StateId from, Budget& budget, Visit visit) {
    forEachJointMove(record.team().graph, record.tupleOf(from), budget, [&](State to) {
        budget.work.spend();
        record.countLegalMove();
        visit(to);
        return !isOver(record);
    });
}

/// Entries are numbered as they are pushed, so their numbers are the queue.
void spreadUntil(const std::vector<Node>& goal, Recorder& record, Budget& budget) {
    StateId back = record.pushRoot(record.starts(), Side::Start);
    for (StateId from = 0; from <= back && !isOver(record); ++from) {
        record.take(from, record.entry(from).depth);
        forEachSuccessor(record, from, budget, [&](State to) {
            if (!record.knows(to)) {
                back = record.push(to, from);
                if (std::ranges::equal(to, goal)) {
                    record.finish(back);
                }
            }
        });
    }
}

void searchBreadthFirst(Recorder& record, Budget& budget) {
    spreadUntil(record.goals(), record, budget);
}

/// Steps can be taken backwards as well as forwards, so the same expansion serves both sides.
void searchBothWays(Recorder& record, Budget& budget) {
    std::array queues{std::pmr::deque<StateId>(&budget.memory), std::pmr::deque<StateId>(&budget.memory)};
    queues[0].push_back(record.pushRoot(record.starts(), Side::Start));
    queues[1].push_back(record.pushRoot(record.goals(), Side::Goal));
    while (!queues[0].empty() && !queues[1].empty() && !isOver(record)) {
        const bool fromGoal = queues[1].size() < queues[0].size();
        std::pmr::deque<StateId>& queue = queues[fromGoal ? 1 : 0];
        for (std::size_t inLayer = queue.size(); inLayer > 0 && !isOver(record); --inLayer) {
            const StateId from = queue.front();
            queue.pop_front();
            record.take(from, record.entry(from).depth);
            forEachSuccessor(record, from, budget, [&](State to) {
                if (const std::optional<StateId> known = record.newest(to); !known) {
                    queue.push_back(record.push(to, from));
                } else if (record.entry(*known).side != record.entry(from).side) {
                    record.finish(fromGoal ? *known : from, fromGoal ? from : *known);
                }
            });
        }
    }
}

void searchAStar(Recorder& record, Budget& budget) {
    using Rank = Recorder::Rank;
    std::priority_queue<Rank, std::pmr::deque<Rank>, std::greater<>> heap{
        std::greater<>(), std::pmr::deque<Rank>(&budget.memory)};
    heap.push(record.rankOf(record.pushRoot(record.starts(), Side::Start)));
    while (!heap.empty()) {
        const auto [total, estimate, id] = heap.top();
        const StateId from = id;
        heap.pop();
        if (record.isOutdated(from)) {
            continue;
        }
        record.take(from, total);
        if (estimate == 0) {
            record.finish(from);
            return;
        }
        const int depth = record.entry(from).depth;
        forEachSuccessor(record, from, budget, [&](State to) {
            if (const std::optional<StateId> known = record.newest(to);
                !known || depth + 1 < record.entry(*known).depth) {
                heap.push(record.rankOf(record.push(to, from)));
            }
        });
    }
}

void search(Recorder& record, Budget& budget) {
    if (record.starts() == record.goals()) {
        record.finish(record.pushRoot(record.starts(), Side::Start));
        return;
    }
    methodOf(record.algorithm()).run(record, budget);
    if (!isOver(record)) {
        record.finishImpossible();
    }
}

RecordedSearch recordWith(void (*searchOf)(Recorder&, Budget&), const GhostMaze& maze, Algorithm algorithm,
                          const Control& control, std::uint64_t mostWork) {
    if (!unfinishedParts(maze).empty()) {
        return {.reason = Reason::Unfinished};
    }
    // The record's tables come from the budget, so the two live and die together.
    struct Run {
        explicit Run(const Control& control) : budget(control) {}

        Budget budget;
        std::optional<Recorder> recorder;
    };
    const auto began = std::chrono::steady_clock::now();
    const auto run = std::make_shared<Run>(control);
    Budget& budget = run->budget;
    RecordedSearch recorded;
    recorded.reason = budget.run([&] {
        recorded.isPart = !budget.work.within(mostWork, [&] {
            budget.work.spend(maze.grid.width() * maze.grid.height()); // This pays for numbering the floor.
            searchOf(run->recorder.emplace(maze, algorithm, budget), budget);
        });
    });
    if (run->recorder && run->recorder->end().entries > 0) {
        recorded.record = {run, &*run->recorder};
    }
    recorded.peakBytes = budget.memory.peakBytes();
    recorded.time = std::chrono::steady_clock::now() - began;
    return recorded;
}

} // namespace

#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wmissing-field-initializers"
const SearchMethod& methodOf(Algorithm algorithm) {
    using enum SearchLine;
    // The entries are in the order of `Algorithm`.
    static const std::array methods{
        SearchMethod{.run = searchBreadthFirst,
                     .hasTwoSides = false,
                     .hasEstimate = false,
                     .layerLines = {},
                     .stateLines = {Loop, Take},
                     .moveLines = {Move, TestRules, TestSeen, Push, TestGoal}},
        SearchMethod{.run = searchBothWays,
                     .hasTwoSides = true,
                     .hasEstimate = false,
                     .layerLines = {Loop, ChooseSide},
                     .stateLines = {Take},
                     .moveLines = {Move, TestRules, TestOtherSide, TestSeen, Push}},
        SearchMethod{.run = searchAStar,
                     .hasTwoSides = false,
                     .hasEstimate = true,
                     .layerLines = {},
                     .stateLines = {Loop, Take, TestGoal},
                     .moveLines = {Move, TestRules, TestSeen, Push}}};
    static_assert(methods.size() == everyAlgorithm.size());
    return methods[static_cast<int>(algorithm)];
}
#pragma GCC diagnostic pop

RecordedSearch recordSearch(const GhostMaze& maze, Algorithm algorithm, const Control& control,
                            std::uint64_t mostWork) {
    return recordWith(search, maze, algorithm, control, mostWork);
}

RecordedSearch recordFlood(const GhostMaze& maze, const Control& control) {
    const auto searchForNothing = [](Recorder& record, Budget& budget) { spreadUntil({}, record, budget); };
    return recordWith(searchForNothing, maze, Algorithm::BreadthFirst, control, UINT64_MAX / 2);
}

} // namespace boomoo
