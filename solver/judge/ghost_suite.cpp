#include "core/carving.h"
#include "judge/ghost_rules.h"
#include "judge/measures.h"
#include "judge/reshape.h"
#include "judge/suite.h"

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;
using FlawedSearch = int (*)(const GhostMaze&, int, Budget&);

constexpr int mostFloor = 111;
constexpr int mostInAByte = 255;
constexpr int tinyFiles = 48;
constexpr int smallFiles = 48;
constexpr int moveOrders = 4;

/// No contest maze is known to have more floor than this one, which simulated annealing found.
constexpr std::string_view fullestMaze = "16 16 3\n"
                                         "################\n"
                                         "#   #       #  #\n"
                                         "# #A# # ###   ##\n"
                                         "# ##### #   #  #\n"
                                         "# #     ## ### #\n"
                                         "# # ### ##   # #\n"
                                         "# ### # #  # # #\n"
                                         "# #     # #### #\n"
                                         "# # # # #  # # #\n"
                                         "#   ### #### # #\n"
                                         "# #   # #    # #\n"
                                         "# ##### #### # #\n"
                                         "#  # c# # #    #\n"
                                         "## # ##   #a## #\n"
                                         "#     # # #Cb#B#\n"
                                         "################\n";

/// No contest maze is known to have a larger answer than this one's 318 steps.
constexpr std::string_view longestMaze = "16 16 3\n"
                                         "################\n"
                                         "#              #\n"
                                         "# ############ #\n"
                                         "#           C# #\n"
                                         "############ # #\n"
                                         "#         #  # #\n"
                                         "# ####### # ## #\n"
                                         "# #ab   # # #  #\n"
                                         "# ## ## # # # ##\n"
                                         "# ##### # # #  #\n"
                                         "# #     # # ## #\n"
                                         "# # ##### #B # #\n"
                                         "# #       #A## #\n"
                                         "#c############ #\n"
                                         "#              #\n"
                                         "################\n";

enum class Outline { Square, Oblong };

struct TreeShape {
    int side;  ///< This is the longer side.
    int floor; ///< The maze has at most this many floor cells.
    int ghosts;
    Outline outline = Outline::Square;
};

Grid growTree(const TreeShape& shape, Random& random) {
    const int other = shape.outline == Outline::Square ? shape.side : random.between(4, shape.side - 1);
    Grid grid = random.percent(50) ? Grid(shape.side, other) : Grid(other, shape.side);
    std::vector<Cell> cells{innerCell(grid, random)};
    grid.setFloor(cells.front(), true);
    for (int tries = 0; tries < 40 * shape.floor && std::ssize(cells) < shape.floor; ++tries) {
        const Cell from = random.percent(60) ? cells.back() : random.pick(cells);
        if (const Cell cell = from + random.pick(directions); canCarve(grid, cell)) {
            grid.setFloor(cell, true);
            cells.push_back(cell);
        }
    }
    return grid;
}

using Wanted = std::function<bool(const GhostMaze&, int answer)>;

/// `randomMaze` draws mazes until one can be solved and is wanted.
Maze randomMaze(const TreeShape& shape, Random& random, Budget& budget, const Wanted& isWanted = {}) {
    for (;;) {
        budget.watchdog.check();
        GhostMaze maze{growTree(shape, random), {}};
        std::vector<Cell> cells = floorCells(maze.grid);
        random.shuffle(cells);
        for (int ghost = 0; ghost < shape.ghosts && std::ssize(cells) >= 2 * shape.ghosts; ++ghost) {
            maze.ghosts.push_back({static_cast<char>('a' + ghost), cells[2 * ghost], cells[2 * ghost + 1]});
        }
        if (const std::optional<Test> test = makeTest({maze});
            test && (!isWanted || isWanted(maze, test->answers[0]))) {
            return maze;
        }
    }
}

/// `fileOf` fills a file, given how to make the maze at each place in it.
MakeMazes fileOf(const std::function<Maze(int place, Random&, Budget&)>& make) {
    return [make](Random& random, Budget& budget) {
        std::vector<Maze> mazes;
        mazes.reserve(mostGhostMazesInATest);
        for (int place = 0; place < mostGhostMazesInATest; ++place) {
            mazes.push_back(make(place, random, budget));
        }
        return mazes;
    };
}

MakeMazes randomFile(const std::function<TreeShape(int place)>& shapeAt) {
    return fileOf([shapeAt](int place, Random& random, Budget& budget) {
        return randomMaze(shapeAt(place), random, budget);
    });
}

/// `wrongOrders` counts the orders of moves with which a search gets the answer wrong. It stops counting at
/// the second right one.
int wrongOrders(FlawedSearch search, const GhostMaze& maze, int answer, Budget& budget) {
    int wrong = 0;
    for (int order = 0; order < moveOrders && order - wrong < 2; ++order) {
        wrong += search(maze, order, budget) != answer ? 1 : 0;
    }
    return wrong;
}

/// Only a few random mazes in a hundred defeat such a search. These do so for most orders of its moves.
MakeMazes fileAgainst(FlawedSearch search) {
    return fileOf([search](int place, Random& random, Budget& budget) {
        return randomMaze({7, 7 + place / 2, 3}, random, budget, [&](const GhostMaze& maze, int answer) {
            return wrongOrders(search, maze, answer, budget) >= moveOrders - 1;
        });
    });
}

MakeMazes fileAgainst(Mistake mistake) {
    return fileOf([mistake](int place, Random& random, Budget& budget) {
        return randomMaze({6 + place / 3, 7 + place, 2 + place % 2}, random, budget,
                          [&](const GhostMaze& maze, int answer) {
                              const std::optional<Plan> plan = searchUnder(mistake, maze, budget);
                              return plan && plan->steps() != answer;
                          });
    });
}

Maze anyTurnOf(std::string_view text, Random& random) {
    return turned(readMazes(text).mazes.front(), random.below(symmetries));
}

/// Most files hold mazes of one outline and one number of ghosts, so that a failure tells something even if
/// it garbles the whole output.
void addRandomFiles(std::vector<SuiteEntry>& entries) {
    for (const TreeShape shape :
         {TreeShape{4, 2, 1}, TreeShape{5, 4, 2}, TreeShape{5, 6, 3}, TreeShape{5, 3, 1, Outline::Oblong},
          TreeShape{6, 5, 2, Outline::Oblong}, TreeShape{6, 6, 3, Outline::Oblong}}) {
        const auto make = [shape](Random& random, Budget& budget) {
            return std::vector{randomMaze(shape, random, budget)};
        };
        entries.push_back({make, {}, true});
    }
    for (int file = 0; file < tinyFiles + smallFiles; ++file) {
        const int floor = file < tinyFiles ? 6 + 4 * file / tinyFiles : 10 + (file - tinyFiles) / 2;
        const int ghosts = std::array{3, 2, 3, 0, 3, 3, 1, 3}[file % 8]; // The value 0 stands for a mix.
        const Outline outline = file % 5 % 2 == 0 ? Outline::Square : Outline::Oblong;
        const auto shapeAt = [=](int place) {
            return TreeShape{5 + floor / 6 + place % 2, floor, ghosts > 0 ? ghosts : 3 - place % 3, outline};
        };
        entries.push_back({randomFile(shapeAt), {}, file % (file < tinyFiles ? 3 : 7) == 0});
    }
}

void addTestSet(std::vector<SuiteEntry>& entries) {
    for (const WrongRule& rule : wrongRulesOf(PuzzleKind::Ghosts)) {
        entries.push_back({fileAgainst(rule.mistake), {ruleFact(rule)}, true});
    }
    entries.insert(entries.end(), 3, {fileAgainst(twoWayByStates), {{Id::BugTwoWay}}});
    entries.insert(entries.end(), 2, {fileAgainst(aStarClosingEarly), {{Id::BugAStar}}});
    const auto add = [&entries](Id bug, const std::function<TreeShape(int)>& shapeAt) {
        entries.push_back({randomFile(shapeAt), {{bug}}});
    };
    const auto addTurned = [&entries](Id bug, std::string_view text) {
        entries.push_back(
            {[text](Random& random, Budget&) { return std::vector{anyTurnOf(text, random)}; }, {{bug}}});
    };
    add(Id::BugOneGhost, [](int place) { return TreeShape{4 + 4 * place / 3, mostFloor, 1}; });
    add(Id::BugTwoGhosts, [](int place) { return TreeShape{7 + place, mostFloor, 2}; });
    addTurned(Id::BugSmallArrays, fullestMaze);
    addTurned(Id::BugByteAnswer, longestMaze);
    add(Id::BugStaleData, [](int place) { return TreeShape{12 - place / 2, mostFloor, 3 - place % 3}; });
    add(Id::BugSidesSwapped, [](int place) { return TreeShape{7 + place, 50, 3, Outline::Oblong}; });
    add(Id::BugOfAnyKind, [](int place) { return TreeShape{12 + place / 2, mostFloor, 3}; });
    // A plain search visits nearly every state of both.
    entries.push_back({fileOf([](int place, Random& random, Budget&) {
                           return anyTurnOf(place % 2 == 0 ? fullestMaze : longestMaze, random);
                       }),
                       {{Id::BugTooSlow}}});
}

Bug bugOf(Id id, FlawedSearch search) {
    return bugOfAMaze(id, [search](const Maze& maze, int answer, Budget& budget) {
        return wrongOrders(search, std::get<GhostMaze>(maze), answer, budget) > 0;
    });
}

std::vector<Bug> ghostBugs() {
    constexpr double manyStates = 8'000'000;
    const auto hasFewerGhostsLater = [](const Test& test, Budget&) {
        return !std::ranges::is_sorted(test.mazes, {}, ghostCount);
    };
    return {
        bugOf(Id::BugTwoWay, twoWayByStates),
        bugOf(Id::BugAStar, aStarClosingEarly),
        bugOfAMaze(Id::BugOneGhost, [](const Maze& maze, int, Budget&) { return ghostCount(maze) == 1; }),
        bugOfAMaze(Id::BugTwoGhosts, [](const Maze& maze, int, Budget&) { return ghostCount(maze) == 2; }),
        {{Id::BugStaleData}, hasFewerGhostsLater},
        bugOfAMaze(Id::BugSidesSwapped, [](const Maze& maze, int, Budget&) { return isOblong(maze); }),
        bugOfAMaze(Id::BugSmallArrays,
                   [](const Maze& maze, int, Budget&) { return floorCount(maze) >= mostFloor; }),
        bugOfAMaze(Id::BugByteAnswer, [](const Maze&, int answer, Budget&) { return answer > mostInAByte; }),
        {{Id::BugTooSlow}, [](const Test& test, Budget&) { return stateCount(test) >= manyStates; }}};
}

} // namespace

Suite ghostSuite() {
    Suite suite{{}, ghostBugs()};
    addRandomFiles(suite.entries);
    addTestSet(suite.entries);
    return suite;
}

} // namespace boomoo
