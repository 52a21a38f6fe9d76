#include "cow/hop_search.h"
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/cells.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

class CowTest : public QObject {
    Q_OBJECT

private slots:
    void boardsWinOnMooInEitherDirection_data() {
        QTest::addColumn<int>("lines");
        QTest::newRow("MOO......") << 1;
        QTest::newRow("..O..O..M") << 1;
        QTest::newRow("..M.O.O..") << 1;
        QTest::newRow("MOOOO.O.O") << 3;
        QTest::newRow("OMO......") << 0;
        QTest::newRow(".MOO.....") << 0;
    }

    void boardsWinOnMooInEitherDirection() {
        QFETCH(int, lines);
        const Board board = *Board::fromText(QTest::currentDataTag());
        QCOMPARE(board.text(), QTest::currentDataTag());
        QCOMPARE(std::ssize(board.winningLines()), lines);
        QCOMPARE(board.wins(), lines > 0);
    }

    void agreesWithBruteForce() {
        Random random(1);
        int mazesWithWins = 0;
        for (int round = 0; round < 300; ++round) {
            const int side = random.between(2, 6);
            const int walls = random.between(10, 45);
            const CowMaze maze = randomCowMaze(random, side, walls, random.between(20, 100));
            const CowSolution solution = solve(maze);
            const Walks walks = shortestWalks(maze, solution.wins);
            QCOMPARE(solution.status, CowSolution::Status::Exact);
            QVERIFY(std::ranges::is_sorted(solution.wins, {}, &Board::text));
            std::map<std::string, int> found;
            for (std::size_t win = 0; win < solution.wins.size(); ++win) {
                QCOMPARE(firstWalkFault(maze, walks.paths[win], solution.wins[win]), Fact());
                found[solution.wins[win].text()] = static_cast<int>(walks.paths[win].size()) - 1;
            }
            QVERIFY2(found == winningWalks(maze) && found.size() == solution.wins.size(),
                     written(maze).c_str());
            if (!found.empty()) {
                ++mazesWithWins;
                const Walks one = shortestWalks(maze, {&solution.wins.back(), 1});
                QCOMPARE(one.paths.front().size(), walks.paths.back().size());
            }
        }
        QVERIFY(mazesWithWins > 60);
    }

    void hopsAgreeWithBruteForce() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const int side = random.between(3, 6);
            const int walls = random.between(10, 45);
            const CowMaze maze = randomCowMaze(random, side, walls, random.between(20, 100));
            const std::vector<Board> wins = solve(maze).wins;
            Budget budget({});
            std::map<std::string, int> found;
            std::vector<std::size_t> lengths;
            searchWalksByHops(CowGraph(maze, budget), wins, budget, [&](std::size_t win, const Path& walk) {
                found[wins[win].text()] =
                    firstWalkFault(maze, walk, wins[win]) ? -1 : static_cast<int>(walk.size()) - 1;
                lengths.push_back(walk.size());
                return true;
            });
            QVERIFY2(found == winningWalks(maze) && std::ranges::is_sorted(lengths), written(maze).c_str());
        }
    }

    void walksInALargeMazeTakeLittleMemory_data() {
        QTest::addColumn<int>("gap");
        QTest::newRow("papers everywhere") << 1;
        QTest::newRow("papers far apart") << 64;
    }

    void walksInALargeMazeTakeLittleMemory() {
        QFETCH(int, gap);
        constexpr int side = CowMaze::maxSide;
        CowMaze maze{Grid(side, side), Cell{side / 2 + 1, side / 2 + 1}, {}};
        Random random(1);
        forEachCell(maze.grid, [&](Cell cell) {
            maze.grid.setFloor(cell, true);
            if (cell.row % gap == 0 && cell.column % gap == 0 && cell != maze.cow) {
                maze.papers[cell] = {random.percent(50) ? Letter::M : Letter::O,
                                     random.below(Board::squares)};
            }
        });
        const std::vector<Board> wins = solve(maze).wins;
        const Walks walks = shortestWalks(maze, wins, {.memoryLimit = 16 << 20});
        QVERIFY(wins.size() > 100);
        QCOMPARE(walks.reason, Reason::None);
        for (std::size_t win = 0; win < wins.size(); ++win) {
            QCOMPARE(firstWalkFault(maze, walks.paths[win], wins[win]), Fact());
        }
    }

    void findsEveryWinThereCanBe() { QCOMPARE(solve(everyWinMaze()).wins.size(), 6996); }

    void hasNoWalkToABoardSheCannotMake() {
        const Board board = *Board::fromText("...MOO...");
        QVERIFY(shortestWalks(cowMaze(ringText), {&board, 1}).paths.front().empty());
    }

    void walksTheLongestCorridor() {
        constexpr int side = CowMaze::maxSide;
        CowMaze maze{Grid(side, side), Cell{0, 0}, {}};
        for (int row = 0; row < side - 1; ++row) {
            for (int column = 0; column < side; ++column) {
                maze.grid.setFloor({row, column}, row % 2 == 0 || column == (row % 4 == 1 ? side - 1 : 0));
            }
        }
        maze.papers = {{{254, 2}, {Letter::M, 0}}, {{254, 1}, {Letter::O, 1}}, {{254, 0}, {Letter::O, 2}}};
        const CowSolution solution = solve(maze);
        QCOMPARE(solution.wins.size(), 1);
        QCOMPARE(shortestWalks(maze, solution.wins).paths.front().size(), 128 * 256 + 127);
    }

    void checkerRefusesBadWalks() {
        const CowMaze maze = cowMaze(ringText);
        const Board board = *Board::fromText("MOO......");
        QVERIFY(!firstWalkFault(maze, {{1, 1}, {1, 2}, {1, 3}, {2, 3}}, board));
        const auto faultOf = [&](const Path& walk) { return firstWalkFault(maze, walk, board); };
        QCOMPARE(faultOf({{1, 2}, {1, 3}, {2, 3}}).id, Fact::Id::WalkWrongStart);
        QCOMPARE(faultOf({{1, 1}, {1, 2}, {2, 2}}), (Fact{Fact::Id::WalkIntoWall, {2}, {{2, 2}}}));
        QCOMPARE(faultOf({{1, 1}, {1, 3}}).id, Fact::Id::WalkJump);
        QCOMPARE(faultOf({{1, 1}, {1, 2}}), (Fact{Fact::Id::WalkOtherBoard, {}, {}, "M........"}));
        QCOMPARE(faultOf({{1, 1}, {1, 2}, {1, 3}, {2, 3}, {1, 3}}), (Fact{Fact::Id::WalkPastWin, {3}}));
        QCOMPARE(faultOf({}).id, Fact::Id::WalkWrongStart);
    }

    void refusesAMazeWithNoCow() {
        CowMaze maze = cowMaze(ringText);
        maze.cow.reset();
        QCOMPARE(solve(maze).reason, Reason::Unfinished);
        QCOMPARE(shortestWalks(maze, {}).reason, Reason::Unfinished);
    }
};

const bool hasCowTest = test::addSuite<CowTest>();

#include "cow_test.moc"
