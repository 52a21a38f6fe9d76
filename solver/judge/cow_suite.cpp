#include "core/carving.h"
#include "core/contest.h"
#include "cow/any_paper.h"
#include "judge/cow_rules.h"
#include "judge/measures.h"
#include "judge/reshape.h"
#include "judge/suite.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/cow_position.h>
#include <boomoo/generate.h>

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;

constexpr int tinyMazes = 60;
constexpr int longWalk = 1000;

CowMaze room(int side) {
    CowMaze maze{Grid(side, side), Cell{1, 1}, {}};
    forEachCell(maze.grid, [&](Cell cell) {
        maze.grid.setFloor(cell,
                           std::min(cell.row, cell.column) > 0 && std::max(cell.row, cell.column) < side - 1);
    });
    return maze;
}

struct Meadow {
    int side;
    int wallPercent;
    int papers;
    unsigned spelt = 0; ///< The papers spell MOO in these ways. The value 0 stands for any one way.
};

/// Some of the papers spell MOO, and others contest their squares, so that even a few make for a close
/// game. Walls may cut any of them off.
CowMaze randomMeadow(const Meadow& shape, Random& random) {
    CowMaze maze = room(shape.side);
    std::vector<Cell> cells = floorCells(maze.grid);
    random.shuffle(cells);
    maze.cow = cells.back();
    cells.pop_back();
    const unsigned spelt = shape.spelt != 0 ? shape.spelt : 1U << random.below(spellings);
    std::vector<Paper> line;
    for (int spelling = 0; spelling < spellings; ++spelling) {
        if ((spelt >> spelling & 1) != 0) {
            std::ranges::copy(papersOf(spelling), std::back_inserter(line));
        }
    }
    for (int index = 0; index < std::ssize(cells); ++index) {
        if (index >= shape.papers) {
            maze.grid.setFloor(cells[index], !random.percent(shape.wallPercent));
        } else if (index < std::ssize(line)) {
            maze.papers[cells[index]] = line[index];
        } else {
            Paper& paper = maze.papers[cells[index]] = anyPaper(random);
            paper.square = random.percent(30) ? random.pick(line).square : paper.square;
        }
    }
    return maze;
}

/// A lattice is an open room in which no paper stands in the way of another. With all 18 kinds it has every
/// win.
CowMaze lattice(int side) {
    CowMaze maze = room(side);
    for (int row = 2; row < side - 2; row += 2) {
        for (int column = 2; column < side - 2; column += 2) {
            const int kind = static_cast<int>(maze.papers.size());
            maze.papers[{row, column}] = {kind % 2 == 0 ? Letter::M : Letter::O, kind % Board::squares};
        }
    }
    return maze;
}

/// A shuttle is one winding corridor with papers at its ends. To write the board MMM MMM MOO she must go from
/// end to end for every letter, since each lies behind a wrong letter for the square before it.
CowMaze shuttle() {
    CowMaze maze{Grid(contest::largestCowSide, contest::largestCowSide), {}, {}};
    Path path;
    for (int row = 1; row < contest::largestCowSide - 1; ++row) {
        const bool goesRight = row % 4 == 1 || row % 4 == 0;
        for (int along = 1; along < (row % 2 == 1 ? contest::largestCowSide - 1 : 2); ++along) {
            path.push_back({row, goesRight ? along : contest::largestCowSide - 1 - along});
            maze.grid.setFloor(path.back(), true);
        }
    }
    maze.cow = path[path.size() / 2];
    for (int square = 0; square < Board::squares; ++square) {
        const bool isM = square < Board::squares - 2;
        const std::array ends{path[Board::squares - 1 - square], path[path.size() - Board::squares + square]};
        maze.papers[ends[square % 2]] = {isM ? Letter::M : Letter::O, square};
        maze.papers[ends[1 - square % 2]] = {isM ? Letter::O : Letter::M, square};
    }
    return maze;
}

/// A search that visits each cell only once would count this many wins.
int winsIfSeenByCell(const CowMaze& maze) {
    std::map<Cell, Board> boards{{*maze.cow, {}}};
    std::vector<Cell> queue{*maze.cow};
    std::set<Board> wins;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Board board = boards[queue[next]];
        if (board.wins()) {
            wins.insert(board);
            continue;
        }
        for (const Cell direction : directions) {
            const Cell cell = queue[next] + direction;
            const auto paper = maze.papers.find(cell);
            if (maze.grid.isFloor(cell) &&
                boards.emplace(cell, paper == maze.papers.end() ? board : board.after(paper->second))
                    .second) {
                queue.push_back(cell);
            }
        }
    }
    return static_cast<int>(wins.size());
}

using WantedMeadow = std::function<bool(const CowMaze&, int answer, Budget&)>;

MakeMazes anyOf(Meadow shape, const WantedMeadow& isWanted = {}) {
    return [=](Random& random, Budget& budget) -> std::vector<Maze> {
        for (;;) {
            budget.watchdog.check();
            const CowMaze maze = randomMeadow(shape, random);
            if (!isWanted || isWanted(maze, static_cast<int>(solve(maze).wins.size()), budget)) {
                return {maze};
            }
        }
    };
}

MakeMazes anyTurnOf(const Maze& maze) {
    return [maze](Random& random, Budget&) { return std::vector{turned(maze, random.below(symmetries))}; };
}

/// The entry makes a maze on which each of the rules gives a wrong answer.
SuiteEntry against(Meadow shape, const std::vector<WrongRule>& rules) {
    const auto defeats = [rules](const CowMaze& maze, int answer, Budget& budget) {
        return answer > 0 && std::ranges::none_of(rules, [&](const WrongRule& rule) {
                   return countUnder(rule, maze, budget) == answer;
               });
    };
    return {anyOf(shape, defeats), summaryOf(rules), true};
}

void addSmallMazes(std::vector<SuiteEntry>& entries) {
    for (int spelling = 0; spelling < spellings; ++spelling) {
        entries.push_back(
            {[spelling](Random&, Budget&) { return std::vector{oneLineMaze(spelling)}; }, {}, true});
    }
    entries.push_back({anyTurnOf(room(3)), {{Id::BugNoWin}}, true});
    for (int index = 0; index < tinyMazes; ++index) {
        entries.push_back({anyOf({5, 70, 3 + 5 * index / tinyMazes}), {}, index % 5 == 0});
    }
    const auto hasNoWin = [](const CowMaze&, int answer, Budget&) { return answer == 0; };
    entries.push_back({anyOf({6, 40, 7}, hasNoWin), {{Id::BugNoWin}}});
    const auto needsToGoBack = [](const CowMaze& maze, int answer, Budget&) {
        return winsIfSeenByCell(maze) < answer;
    };
    entries.push_back({anyOf({5, 0, 8}, needsToGoBack), {{Id::BugSeenByCell}}, true});
    for (const Mistake mistake :
         {Mistake::WalksOn, Mistake::Overwrites, Mistake::MayDecline, Mistake::CountsCells}) {
        entries.push_back(against({6, 30, 8}, {{mistake}}));
    }
    entries.push_back(
        against({6, 0, 8, 0x0401}, {{Mistake::ReadsOneWay, 0xff00}, {Mistake::ReadsOneWay, 0x00ff}}));
    // The three ranges of lines are the rows, the columns and the diagonals.
    for (const auto& [first, end] : {std::pair(0, 3), std::pair(3, 6), std::pair(6, 8)}) {
        std::vector<WrongRule> rules;
        unsigned spelt = 0;
        for (int line = first; line < end; ++line) {
            rules.push_back({Mistake::MissesALine, bothWays(line)});
            spelt |= bothWays(line) & (line % 2 == 0 ? 0x00ff : 0xff00);
        }
        entries.push_back(against({6, 0, 3 * (end - first), spelt}, rules));
    }
    for (int index = 0; index < 24; ++index) {
        entries.push_back({anyOf({5 + index / 6, 10 * (index % 4), 8 + index / 8})});
    }
}

void addLargeMazes(std::vector<SuiteEntry>& entries) {
    const auto add = [&entries](MakeMazes make, Id bug) { entries.push_back({std::move(make), {{bug}}}); };
    const auto hasWins = [](const CowMaze&, int answer, Budget&) { return answer > 0; };
    // These have long ways but few states, so they find a deep recursion at little cost.
    for (const int side : {14, 17}) {
        entries.push_back({anyOf({side, 0, 6}, hasWins)});
    }
    add(anyOf({contest::largestCowSide, 0, 6}, hasWins), Id::BugDeepRecursion);
    add(anyTurnOf(shuttle()), Id::BugLongWalks);
    for (int index = 0; index < 12; ++index) {
        entries.push_back({anyOf({7 + index, 10 * (index % 4), 12 + 2 * index})});
    }
    for (const Meadow shape : {Meadow{6, 0, 15}, Meadow{9, 30, 14}, Meadow{12, 35, 30}, Meadow{18, 25, 40}}) {
        add(anyOf(shape, hasWins), Id::BugOfAnyKind);
    }
    add(anyTurnOf(lattice(13)), Id::BugEveryWin);
    add(anyOf({contest::largestCowSide, 20, 200}, hasWins), Id::BugSmallArrays);
    add(anyTurnOf(lattice(contest::largestCowSide)), Id::BugTooSlow);
}

bool hasLongWalk(const Maze& maze, int /*answer*/, Budget& /*budget*/) {
    const auto& cow = std::get<CowMaze>(maze);
    int longest = 0;
    measureWalks(cow, solve(cow).wins, {}, [&longest](int, int steps) { longest = steps; });
    return longest >= longWalk;
}

std::vector<Bug> cowBugs() {
    constexpr int openRoom = 500;
    return {
        bugOfAMaze(Id::BugNoWin, [](const Maze&, int answer, Budget&) { return answer == 0; }),
        bugOfAMaze(Id::BugSeenByCell,
                   [](const Maze& maze, int answer, Budget&) {
                       return winsIfSeenByCell(std::get<CowMaze>(maze)) != answer;
                   }),
        bugOfAMaze(Id::BugDeepRecursion, [](const Maze& maze, int answer,
                                            Budget&) { return floorCount(maze) >= openRoom && answer > 0; }),
        bugOfAMaze(Id::BugLongWalks, hasLongWalk),
        bugOfAMaze(Id::BugEveryWin,
                   [](const Maze&, int answer, Budget&) { return answer == mostWinningBoards; }),
        bugOfAMaze(Id::BugSmallArrays, [](const Maze& maze, int,
                                          Budget&) { return longerSide(maze) == contest::largestCowSide; }),
        bugOfAMaze(Id::BugTooSlow, [](const Maze& maze, int answer, Budget&) {
            return floorCount(maze) >= openRoom && answer > mostWinningBoards / 2;
        })};
}

} // namespace

Maze oneLineMaze(int spelling) {
    CowMaze maze = room(4);
    const auto [first, second, third] = papersOf(spelling);
    maze.papers = {{{1, 2}, first}, {{2, 2}, second}, {{2, 1}, third}};
    return maze;
}

Suite cowSuite() {
    Suite suite{{}, cowBugs()};
    addSmallMazes(suite.entries);
    addLargeMazes(suite.entries);
    return suite;
}

} // namespace boomoo
