// A first maze holds just the three papers of one line, which the cow can always collect. More papers are
// added wherever she can still win afterwards. A hard maze is then found by hill climbing, towards one in
// which even the nearest win takes a long walk.

#include "core/carving.h"
#include "core/hill_climb.h"
#include "cow/aim.h"
#include "cow/any_paper.h"
#include "cow/board_bits.h"
#include "cow/walk_search.h"
#include "cow/wins.h"

#include <boomoo/generate.h>

#include <algorithm>

namespace boomoo {
namespace {

constexpr int smallestCowSide = 4;
constexpr int cellsPerPaper = 4;
constexpr int mostPapers = 60;
constexpr std::uint64_t workPerWalk = 10'000'000;
constexpr Effort effortOnPapers{400, 200'000'000};
constexpr Effort effortOnWalk{1500, 80'000'000};

CowMaze firstMaze(int side, Random& random, Budget& budget) {
    CowMaze maze{carveCorridors(side, side, random, budget), {}, {}};
    // A few loops give her a choice of ways.
    int floor = static_cast<int>(floorCells(maze.grid).size());
    for (int tries = side * side / 12; tries > 0 || floor < 4; --tries) {
        if (const Cell cell = innerCell(maze.grid, random);
            !maze.grid.isFloor(cell) && floorNeighbours(maze.grid, cell) == 2) {
            maze.grid.setFloor(cell, true);
            ++floor;
        }
    }
    std::vector<Cell> cells = floorCells(maze.grid);
    random.shuffle(cells);
    const auto [first, second, third] = random.pick(boardLines);
    maze.cow = cells[0];
    maze.papers = {
        {cells[1], {Letter::M, first}}, {cells[2], {Letter::O, second}}, {cells[3], {Letter::O, third}}};
    return maze;
}

std::optional<CowMaze> withPaperAt(CowMaze maze, Cell cell, Paper paper) {
    if (cell == maze.cow || !maze.papers.emplace(cell, paper).second) {
        return std::nullopt;
    }
    return maze;
}

std::optional<CowMaze> changed(CowMaze maze, const std::vector<Cell>& floor, Random& random) {
    const Cell cell = random.pick(floor);
    if (random.percent(10) && !maze.papers.contains(cell)) {
        maze.cow = cell;
        return maze;
    }
    const auto [oldCell, oldPaper] =
        *std::next(maze.papers.begin(), random.below(static_cast<int>(maze.papers.size())));
    maze.papers.erase(oldCell);
    return random.percent(50) ? withPaperAt(std::move(maze), cell, oldPaper)
                              : withPaperAt(std::move(maze), oldCell, anyPaper(random));
}

std::optional<int> papersIfWinnable(const CowMaze& maze, Budget& budget) {
    const bool canWin = !searchWins(CowGraph(maze, budget), Board(), budget).empty();
    return canWin ? std::optional<int>(maze.papers.size()) : std::nullopt;
}

std::optional<int> stepsToNearestWin(const CowMaze& maze, Budget& budget) {
    const std::vector<Board> wins = searchWins(CowGraph(maze, budget), Board(), budget);
    Path walk;
    budget.work.within(workPerWalk, [&] { walk = searchNearestWalk(maze, {*maze.cow}, wins, budget); });
    return walk.empty() ? std::nullopt : std::optional<int>(walk.size() - 1);
}

CowMaze climbedCowMaze(const Recipe& recipe, Budget& budget) {
    Random random(recipe.seed);
    std::optional<CowMaze> best = firstMaze(recipe.width, random, budget);
    const std::vector<Cell> floor = floorCells(best->grid);
    const int wanted =
        std::min({static_cast<int>(floor.size()) / cellsPerPaper + 2, recipe.width + 2, mostPapers});
    const auto withAnotherPaper = [&] {
        const Cell cell = random.pick(floor);
        return withPaperAt(*best, cell, anyPaper(random));
    };
    hillClimb(
        best, effortOnPapers, budget, withAnotherPaper,
        [&](const CowMaze& maze) { return papersIfWinnable(maze, budget); },
        [wanted](int papers) { return papers >= wanted; });
    if (recipe.hard) {
        hillClimb(
            best, effortOnWalk, budget, [&] { return changed(*best, floor, random); },
            [&](const CowMaze& maze) { return stepsToNearestWin(maze, budget); }, [](int) { return false; });
    }
    return *best;
}

Generated<CowMaze> aimedCowMaze(const Recipe& recipe, Budget& budget) {
    Random random(recipe.seed);
    auto [maze, count] = aimAtCount(recipe.width, *recipe.answer, random, budget);
    return {std::move(maze),
            {},
            count == recipe.answer ? Fact() : Fact{Fact::Id::NearestAnswer, {*recipe.answer, count}}};
}

} // namespace

Generated<CowMaze> generateCow(const Recipe& recipe, const Control& control) {
    if (recipe.width != recipe.height || recipe.width < smallestCowSide || recipe.width > CowMaze::maxSide) {
        return {.refusal = {Fact::Id::RecipeCowSide, {smallestCowSide, CowMaze::maxSide}}};
    }
    if (recipe.answer && (*recipe.answer < 0 || *recipe.answer > mostWinningBoards)) {
        return {.refusal = {Fact::Id::RecipeAnswer, {0, mostWinningBoards}}};
    }
    Budget budget(control);
    Generated<CowMaze> result;
    result.refusal = limitFact(budget.run([&] {
        result =
            recipe.answer ? aimedCowMaze(recipe, budget) : Generated<CowMaze>{climbedCowMaze(recipe, budget)};
    }),
                               control);
    return result;
}

} // namespace boomoo
