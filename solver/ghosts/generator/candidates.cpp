// The goals are where the ghosts end up after wandering off one at a time, so a first maze is solvable
// however large or crowded it is.

#include "ghosts/generator/candidates.h"

#include "core/carving.h"
#include "ghosts/portfolio.h"

#include <boomoo/experimental/cells.h>

#include <algorithm>

namespace boomoo {
namespace {

constexpr int largestSiding = 12;
constexpr int wanderingRounds = 4;
// This is a number of cells. Without it, each round would flood a huge maze once for each ghost.
constexpr int widestRange = 1 << 18;
constexpr std::uint64_t workPerSolve = 4'000'000;

bool hasStartAt(const GhostMaze& maze, Cell cell) {
    return std::ranges::count(maze.ghosts, cell, &Ghost::start) > 0;
}

bool hasGoalAt(const GhostMaze& maze, Cell cell) {
    return std::ranges::count(maze.ghosts, cell, &Ghost::goal) > 0;
}

std::optional<GhostMaze> drawMaze(const Recipe& recipe, Random& random, Budget& budget) {
    GhostMaze maze{carveCorridors(recipe.width, recipe.height, random, budget), {}};
    std::vector<Cell> cells = floorCells(maze.grid);
    if (std::ssize(cells) < 2 * recipe.ghosts) {
        return std::nullopt;
    }
    random.shuffle(cells);
    Grid free = maze.grid;
    for (int ghost = 0; ghost < recipe.ghosts; ++ghost) {
        maze.ghosts.push_back({static_cast<char>('a' + ghost), cells[ghost], cells[ghost]});
        free.setFloor(cells[ghost], false);
    }
    for (int turn = 0; turn < wanderingRounds * recipe.ghosts; ++turn) {
        std::optional<Cell>& goal = maze.ghosts[turn % recipe.ghosts].goal;
        int size = 0;
        std::vector<Cell> range =
            flood(free, *goal, [&](Cell cell) { return free.isFloor(cell) && ++size < widestRange; });
        budget.work.spend(range.size());
        std::erase_if(range, [&maze](Cell cell) { return hasStartAt(maze, cell); });
        if (!range.empty()) {
            free.setFloor(*goal, true);
            goal = random.pick(range);
            free.setFloor(*goal, false);
        }
    }
    const auto isOnAStart = [&maze](const Ghost& ghost) { return hasStartAt(maze, *ghost.goal); };
    return std::ranges::any_of(maze.ghosts, isOnAStart) ? std::nullopt : std::optional(std::move(maze));
}

std::optional<GhostMaze> changed(GhostMaze maze, Random& random) {
    const int ghosts = static_cast<int>(maze.ghosts.size());
    Ghost& ghost = maze.ghosts[random.below(ghosts)];
    if (random.percent(10)) {
        std::swap(ghost.goal, maze.ghosts[random.below(ghosts)].goal);
        return maze;
    }
    const bool movesPiece = random.percent(40);
    for (int tries = 0; tries < 100; ++tries) {
        const Cell cell = innerCell(maze.grid, random);
        const bool isFree = maze.grid.isFloor(cell) && !hasStartAt(maze, cell) && !hasGoalAt(maze, cell);
        if (movesPiece && isFree) {
            std::optional<Cell>& piece = random.percent(50) ? ghost.start : ghost.goal;
            piece = cell;
            return maze;
        }
        if (!movesPiece && (canCarve(maze.grid, cell) || (isFree && floorNeighbours(maze.grid, cell) == 1))) {
            maze.grid.setFloor(cell, !isFree);
            return maze;
        }
    }
    return std::nullopt;
}

/// This walls up a small siding that the plan uses or passes, so that the ghosts must look further for room.
std::optional<GhostMaze> withoutASiding(GhostMaze maze, const Plan& plan, Random& random) {
    for (int tries = 0; tries < 20; ++tries) {
        const Cell passed = random.pick(plan.paths[random.below(static_cast<int>(plan.paths.size()))]);
        const Cell mouth = random.percent(40) ? passed + random.pick(directions) : passed;
        if (!maze.grid.isFloor(mouth)) {
            continue;
        }
        const Cell inwards = mouth + random.pick(directions);
        int size = 0;
        std::vector<Cell> siding{mouth};
        if (floorNeighbours(maze.grid, mouth) == 2 && maze.grid.isFloor(inwards)) {
            siding = flood(maze.grid, inwards, [&](Cell cell) {
                return cell != mouth && maze.grid.isFloor(cell) && ++size < largestSiding;
            });
            siding.push_back(mouth);
        }
        const bool isSiding =
            floorNeighbours(maze.grid, mouth) == 1 || (siding.size() > 1 && size < largestSiding);
        if (isSiding && std::ranges::none_of(siding, [&maze](Cell cell) {
                return hasStartAt(maze, cell) || hasGoalAt(maze, cell);
            })) {
            for (const Cell cell : siding) {
                maze.grid.setFloor(cell, false);
            }
            return maze;
        }
    }
    return std::nullopt;
}

std::optional<GhostCandidate> candidateOf(std::optional<GhostMaze> maze) {
    return maze ? std::optional(GhostCandidate{std::move(*maze), {}}) : std::nullopt;
}

} // namespace

std::optional<GhostCandidate> firstCandidate(const Recipe& recipe, Random& random, Budget& budget) {
    return candidateOf(drawMaze(recipe, random, budget));
}

std::optional<GhostCandidate> nextCandidate(const GhostCandidate& candidate, Random& random) {
    return candidateOf(candidate.plan && random.percent(50)
                           ? withoutASiding(candidate.maze, *candidate.plan, random)
                           : changed(candidate.maze, random));
}

std::optional<Score> scoreOf(GhostCandidate& candidate, bool needsPlan, Budget& budget) {
    const Instance instance(candidate.maze, budget);
    const int alone = instance.team().slowest(instance.team().starts());
    Outcome outcome;
    LowerBound bound;
    const bool isProven =
        budget.work.within(workPerSolve, [&] { outcome = searchShortest(instance.team(), bound, budget); });
    if (isProven ? !outcome.stuck.empty() : needsPlan) {
        return std::nullopt;
    }
    if (isProven) {
        candidate.plan = instance.team().toPlan(outcome.routes);
    }
    const int steps = isProven ? stepsOf(outcome.routes) : std::max(alone, bound.steps());
    return Score(steps - alone, steps);
}

} // namespace boomoo
