#include "cow/problems.h"
#include "cow/walk_search.h"
#include "cow/wins.h"

#include <boomoo/cow.h>

namespace boomoo {

CowSolution solve(const CowMaze& maze, const Control& control) {
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        return {.reason = Reason::Unfinished, .message = missing.front().message};
    }
    Budget budget(control);
    CowSolution solution;
    solution.reason = budget.run([&] {
        solution.wins = winsFrom(CowGraph(maze, budget), Board(), budget);
        solution.status = CowSolution::Status::Exact;
    });
    solution.message = explainLimit(solution.reason, control);
    solution.peakBytes = budget.memory.peakBytes();
    return solution;
}

Walks shortestWalks(const CowMaze& maze, std::span<const Board> boards, const Control& control) {
    Walks walks{.paths = std::vector<Path>(boards.size())};
    if (const Problems missing = unfinishedParts(maze); !missing.empty()) {
        walks.reason = Reason::Unfinished;
        walks.message = missing.front().message;
        return walks;
    }
    Budget budget(control);
    std::uint64_t walkBytes = 0;
    walks.reason = budget.run([&] {
        searchWalks(maze, {*maze.cow}, boards, budget, [&](std::size_t board, Path walk) {
            walkBytes += walk.capacity() * sizeof(Cell);
            if (walkBytes + budget.memory.peakBytes() > control.memoryLimit) {
                throw std::bad_alloc(); // Thousands of long walks can outweigh the search.
            }
            walks.paths[board] = std::move(walk);
            return true;
        });
    });
    walks.message = explainLimit(walks.reason, control);
    return walks;
}

} // namespace boomoo
