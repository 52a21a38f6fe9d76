#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/cow_search.h>
#include <boomoo/experimental/ghost_search.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;
using Fate = SearchRecord::Successor::Verdict;

class PlainSearchTest : public QObject {
    Q_OBJECT

private slots:
    void countsStates_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Algorithm>("algorithm");
        QTest::addColumn<int>("states");
        QTest::addColumn<int>("expansions");
        // One ghost starts in the middle of 7 cells, and its goal is at the right end. Breadth-first meets
        // the left end just before the goal. The two-way search expands three states before its sides meet.
        // A* goes straight, having also seen the cell to the left.
        const QByteArray line = "7 1 1\n...a..A";
        QTest::newRow("line, breadth-first") << line << Algorithm::BreadthFirst << 7 << 5;
        QTest::newRow("line, both ways") << line << Algorithm::Bidirectional << 5 << 3;
        QTest::newRow("line, A*") << line << Algorithm::AStar << 5 << 4;
        // Ghosts in a bare corridor keep their order, so k of them on n cells have (n choose k) states.
        QTest::newRow("6 choose 2") << QByteArray("6 1 2\naB..Ab") << Algorithm::BreadthFirst << 15 << 15;
        QTest::newRow("7 choose 3") << QByteArray("7 1 3\nabc.CBA") << Algorithm::AStar << 35 << 35;
    }

    void countsStates() {
        QFETCH(QByteArray, text);
        QFETCH(Algorithm, algorithm);
        const RecordedSearch search = recordSearch(ghostMaze(text.toStdString()), algorithm);
        QTEST(search.record->statesAt(search.record->end()), "states");
        QTEST(search.record->expansionCount(), "expansions");
    }

    void listsSuccessorsInOrder() {
        // The moves from (0, 1) are stay-stay, stay-left, stay-right, right-stay, right-left, right-right.
        const RecordedSearch search = recordSearch(ghostMaze("5 1 2\nab.AB"), Algorithm::BreadthFirst);
        std::vector<Fate> verdicts;
        for (const SearchRecord::Successor& successor : search.record->successorsOf(0)) {
            verdicts.push_back(successor.verdict);
        }
        QCOMPARE(verdicts,
                 (std::vector{Fate::Seen, Fate::SameCell, Fate::New, Fate::SameCell, Fate::Swap, Fate::New}));
    }

    void everySearchEndsWithTheSolversAnswer() {
        Random random(1);
        for (int round = 0; round < 400; ++round) {
            const GhostMaze maze = randomGhostMaze(random, 5, 4, 1 + round % 3, 25);
            const GhostSolution solution = solve(maze);
            for (const Algorithm algorithm : everyAlgorithm) {
                const RecordedSearch search = recordSearch(maze, algorithm);
                const SearchRecord& record = *search.record;
                QCOMPARE(record.result(),
                         solution.plan ? SearchRecord::Result::Found : SearchRecord::Result::Impossible);
                if (solution.plan) {
                    QCOMPARE(record.plan().steps(), solution.plan->steps());
                    QVERIFY(checkPlan(maze, record.plan()).empty());
                }
                for (int expansion = 0; expansion < record.expansionCount(); expansion += 7) {
                    const auto successors = record.successorsOf(expansion);
                    QCOMPARE(std::ranges::count(successors, Fate::New, &SearchRecord::Successor::verdict),
                             record.statesAt(record.after(expansion + 1)) -
                                 record.statesAt(record.after(expansion)));
                }
            }
        }
    }

    void keepsWhatFitsInItsMemory() {
        Random random(1);
        const RecordedSearch search = recordSearch(randomGhostMaze(random, 40, 40, 12, 0),
                                                   Algorithm::BreadthFirst, {.memoryLimit = 4 << 20});
        QCOMPARE(search.reason, Reason::MemoryLimit);
        QVERIFY(search.peakBytes <= 4 << 20 && search.record->statesAt(search.record->end()) > 1000);
        QVERIFY(!search.record->successorsOf(search.record->expansionCount() - 1).empty());
    }

    void theCowsTraversalCountsStates() {
        // Her states are the start; cells 1 and 0 with M; cells 2, 1 and 0 with MO; the win. Six are entered
        // and left again, and each stretch of one board is walked back over once a passage: 1 + 2 skips.
        CowMaze maze{Grid(4, 4),
                     Cell{0, 0},
                     {{{0, 1}, {Letter::M, 0}}, {{0, 2}, {Letter::O, 1}}, {{0, 3}, {Letter::O, 2}}}};
        for (int column = 0; column < 4; ++column) {
            maze.grid.setFloor({0, column}, true);
        }
        const auto search = recordSearch(maze);
        DepthFirstRecord::Moment moment = search->start();
        search->seek(moment, search->eventCount());
        QCOMPARE(moment.states, 7);
        QCOMPARE(search->eventCount(), 6 + 6 + 3);
    }

    void theCowsTraversalFindsEveryWin() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            const auto search = recordSearch(randomCowMaze(random, 5, 20, 60));
            DepthFirstRecord::Moment moment = search->start();
            std::vector<Board> wins;
            for (const DepthFirstRecord::Find& win : search->wins()) {
                search->seek(moment, win.events);
                QCOMPARE(firstWalkFault(search->maze(), moment.stack, win.board), Fact());
                wins.push_back(win.board);
            }
            std::ranges::sort(wins);
            QCOMPARE(wins, solve(search->maze()).wins);
        }
    }

    void seekingGivesTheSameMomentFromAnywhere() {
        const auto search = recordSearch(everyWinMaze());
        QCOMPARE(search->wins().size(), 6996);
        DepthFirstRecord::Moment walked = search->start();
        DepthFirstRecord::Moment jumped = search->start();
        for (int events = 0; events < search->eventCount(); events += 50'001) {
            search->seek(walked, events);
            search->seek(jumped, search->eventCount() - events / 2);
            search->seek(jumped, events);
            QVERIFY(jumped == walked);
        }
    }
};

const bool hasPlainSearchTest = test::addSuite<PlainSearchTest>();

#include "plain_search_test.moc"
