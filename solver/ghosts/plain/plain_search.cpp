#include "ghosts/joint_moves.h"
#include "ghosts/plain/recorder.h"

#include <boomoo/problems.h>

#include <queue>

#include <algorithm>
#include <deque>

namespace boomoo {
namespace {

using Id = SearchRecord::Id;

/// Hands each successor of a state to `visit(id, isNew)`, until the search has a result.
template <typename Visit>
void expand(Recorder& record, Id id, Budget& budget, Visit visit) {
    forEachJointMove(record.team().graph, record.tupleOf(id), budget, [&](std::span<const Node> next) {
        budget.work.spend();
        const auto [nextId, isNew] = record.reach(next, id);
        visit(nextId, isNew);
        return record.result() == SearchRecord::Result::CutShort;
    });
}

/// States are numbered as they are found, so their numbers are the queue.
void searchBreadthFirst(Recorder& record, Budget& budget) {
    const std::vector<Node> goal = record.goals();
    const auto finishIfGoal = [&](Id id, bool isNew) {
        if (isNew && record.tupleOf(id) == goal) {
            record.finish(id);
        }
    };
    finishIfGoal(record.addRoot(record.starts(), Side::Start), true);
    for (int id = 0; record.result() == SearchRecord::Result::CutShort; ++id) {
        if (id == record.stateCount()) {
            record.finishImpossible();
        } else {
            record.beginExpansion(id, record.state(id).depth);
            expand(record, id, budget, finishIfGoal);
        }
    }
}

/// Steps can be taken backwards as well as forwards, so the same expansion serves both sides.
void searchBothWays(Recorder& record, Budget& budget) {
    std::array queues{std::pmr::deque<Id>(&budget.memory), std::pmr::deque<Id>(&budget.memory)};
    queues[0].push_back(record.addRoot(record.starts(), Side::Start));
    queues[1].push_back(record.addRoot(record.goals(), Side::Goal));
    if (queues[0] == queues[1]) {
        record.finish(queues[0].front());
        return;
    }
    while (!queues[0].empty() && !queues[1].empty()) {
        const bool fromGoal = queues[1].size() < queues[0].size();
        std::pmr::deque<Id>& queue = queues[fromGoal ? 1 : 0];
        for (std::size_t waiting = queue.size(); waiting > 0; --waiting, queue.pop_front()) {
            const Id id = queue.front();
            record.beginExpansion(id, record.state(id).depth);
            expand(record, id, budget, [&](Id next, bool isNew) {
                if (isNew) {
                    queue.push_back(next);
                } else if (record.state(next).side() != record.state(id).side()) {
                    record.finish(fromGoal ? next : id, fromGoal ? id : next);
                }
            });
            if (record.result() == SearchRecord::Result::Found) {
                return;
            }
        }
    }
    record.finishImpossible();
}

void searchAStar(Recorder& record, Budget& budget) {
    struct Entry {
        int total;
        int toGo;
        Id id;

        auto operator<=>(const Entry&) const = default;
    };
    std::priority_queue<Entry, std::pmr::deque<Entry>, std::greater<>> open{
        std::greater<>(), std::pmr::deque<Entry>(&budget.memory)};
    const auto offer = [&](Id id) {
        if (const int toGo = record.estimate(record.tupleOf(id)); toGo != unreachable) {
            open.push({record.state(id).depth + toGo, toGo, id});
        }
    };
    offer(record.addRoot(record.starts(), Side::Start));
    while (!open.empty()) {
        const Entry entry = open.top();
        open.pop();
        const int depth = record.state(entry.id).depth;
        if (depth + entry.toGo < entry.total) {
            continue; // A shorter way to it was found, and has been followed.
        }
        record.beginExpansion(entry.id, entry.total);
        if (entry.toGo == 0) {
            record.finish(entry.id);
            return;
        }
        expand(record, entry.id, budget, [&](Id next, bool isNew) {
            if (isNew || depth + 1 < record.state(next).depth) {
                record.reparent(next, entry.id);
                offer(next);
            }
        });
    }
    record.finishImpossible();
}

} // namespace

RecordedSearch recordSearch(const GhostMaze& maze, Algorithm algorithm, const Control& control) {
    if (!unfinishedParts(maze).empty()) {
        return {.reason = Reason::Unfinished};
    }
    // The record's tables come from the budget, so the two live and die together.
    struct Run {
        explicit Run(const Control& control) : budget(control) {}

        Budget budget;
        std::optional<Recorder> recorder;
    };
    const auto run = std::make_shared<Run>(control);
    RecordedSearch search;
    search.reason = run->budget.run([&] {
        Recorder& record = run->recorder.emplace(maze, run->budget);
        search.record = {run, &record};
        switch (algorithm) {
        case Algorithm::BreadthFirst: searchBreadthFirst(record, run->budget); break;
        case Algorithm::Bidirectional: searchBothWays(record, run->budget); break;
        case Algorithm::AStar: searchAStar(record, run->budget); break;
        }
    });
    search.peakBytes = run->budget.memory.peakBytes();
    return search;
}

} // namespace boomoo
