#include "core/set_reason.h"
#include "cow/walk_search.h"
#include "cow/wins.h"

#include <boomoo/experimental/cow_position.h>
#include <boomoo/problems.h>

namespace boomoo {
namespace {

/// This runs `search(budget)` if the maze is finished. `result` gets the reason if it did not run, or was cut
/// short.
template <typename Result, typename Search>
void searchIfFinished(const CowMaze& maze, const Control& control, Result& result, Search search) {
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        setReason(result, Reason::Unfinished, missing.front().fact);
        return;
    }
    Budget budget(control);
    const Reason limit = budget.run([&] { search(budget); });
    setReason(result, limit, limitFact(limit, control));
}

} // namespace

CowSolution solve(const CowMaze& maze, const Control& control) {
    return winsFrom(maze, Board(), control);
}

CowSolution winsFrom(const CowMaze& maze, Board board, const Control& control) {
    CowSolution solution;
    searchIfFinished(maze, control, solution, [&](Budget& budget) {
        solution.wins = searchWins(CowGraph(maze, budget), board, budget);
        solution.status = CowSolution::Status::Exact;
        solution.peakBytes = budget.memory.peakBytes();
    });
    return solution;
}

Walks shortestWalks(const CowMaze& maze, std::span<const Board> boards, const Control& control) {
    Walks walks{.paths = std::vector<Path>(boards.size())};
    searchIfFinished(maze, control, walks, [&](Budget& budget) {
        searchWalks(maze, boards, budget, [&](std::size_t board, Path walk) {
            // Long walks can take more memory than the search.
            budget.memory.charge(walk.capacity() * sizeof(Cell));
            walks.paths[board] = std::move(walk);
            return true;
        });
    });
    return walks;
}

Walks nearestWalk(const CowMaze& maze, const Path& walked, std::span<const Board> boards,
                  const Control& control) {
    Walks walks{.paths = {Path()}};
    if (!walked.empty() && maze.grid.isFloor(walked.back())) {
        searchIfFinished(maze, control, walks, [&](Budget& budget) {
            walks.paths.front() = searchNearestWalk(maze, walked, boards, budget);
        });
    }
    return walks;
}

Reason measureWalks(const CowMaze& maze, std::span<const Board> boards, const Control& control,
                    const std::function<void(int, int)>& onMeasured) {
    Walks outcome;
    searchIfFinished(maze, control, outcome, [&](Budget& budget) {
        searchWalks(maze, boards, budget, [&](std::size_t board, const Path& walk) {
            onMeasured(static_cast<int>(board), static_cast<int>(walk.size()) - 1);
            return true;
        });
    });
    return outcome.reason;
}

} // namespace boomoo
