// Each search of a few ghosts' states is compared with brute force or the plain search.

#include "core/carving.h"
#include "ghosts/joint_a_star.h"
#include "ghosts/joint_search.h"
#include "ghosts/packed_search.h"
#include "ghosts/trio/bitboard_search.h"
#include "ghosts/trio/quartet_search.h"
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"
#include "support/trial.h"

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

class JointSearchTest : public QObject {
    Q_OBJECT

private slots:
    void bitboardsAgreeWithThePlainSearch() {
        Random random(1);
        int solved = 0;
        for (int round = 0; round < rounds(300); ++round) {
            const int length = random.between(5, 23);
            const auto [width, height] =
                round % 4 < 2 ? std::pair(length, 4 + round % 3) : std::pair(4 + round % 3, length);
            Trial trial(round % 2 == 0 ? randomCorridorMaze(random, width, height, 3)
                                       : randomGhostMaze(random, width, height - 2, 3, 30));
            const std::optional<int> steps = trial.stepsByPlainSearch();
            if (steps) {
                QVERIFY2(trial.stepsOf(searchBitboards(trial.team, trial.bound, trial.budget)) == steps,
                         written(trial.maze).c_str());
                QCOMPARE(
                    trial.stepsOf(searchJointAStar(trial.team, Estimate::Pairs, trial.bound, trial.budget)),
                    steps);
                QCOMPARE(trial.bound.steps(), steps);
                ++solved;
            }
        }
        QVERIFY(solved > leastFinds(100));
    }

    void theSearchOfFourAgreesWithThePlainSearch() {
        Random random(2);
        int slowedByTheFourth = 0;
        for (int round = 0; round < rounds(200); ++round) {
            Trial trial(round % 2 == 0 ? randomCorridorMaze(random, 7, 6, 4)
                                       : randomGhostMaze(random, 4, 3, 4, 20));
            const std::optional<int> steps = trial.stepsByPlainSearch();
            if (!steps) {
                continue;
            }
            QVERIFY2(trial.stepsOf(searchQuartet(trial.team, trial.bound, trial.budget)) == steps,
                     written(trial.maze).c_str());
            QCOMPARE(trial.bound.steps(), steps);
            LowerBound ofThree;
            searchBitboards(trial.team.only(std::array{0, 1, 2}), ofThree, trial.budget);
            slowedByTheFourth += steps > ofThree.steps() ? 1 : 0;
        }
        QVERIFY(slowedByTheFourth > leastFinds(30));
    }

    void thePackedSearchAgreesWithThePlainSearch() {
        Random random(8);
        int deep = 0;
        for (int round = 0; round < rounds(150); ++round) {
            Trial trial(round % 2 == 0 ? randomCorridorMaze(random, 6, 6, 4 + round % 3)
                                       : randomGhostMaze(random, 3, 3, 4 + round % 4, 10));
            const std::optional<int> steps = trial.stepsByPlainSearch();
            if (steps > 0 && PackedSearch::fits(trial.team)) {
                PackedSearch search(trial.team, trial.budget);
                std::optional<std::vector<Route>> routes;
                while (!routes) {
                    routes = search.run(trial.bound, 100);
                    QVERIFY(trial.bound.steps() <= steps);
                }
                QVERIFY2(trial.stepsOf(routes) == steps && trial.bound.steps() == steps,
                         written(trial.maze).c_str());
                deep += steps > 6 ? 1 : 0;
            }
        }
        QVERIFY(deep > leastFinds(10));
    }

    void bitboardsReachAnyDepth() {
        // This floor needs bitboards of the middle size. The siding is moved to the very end.
        GhostMaze maze = windingMaze(18);
        maze.grid.setFloor({16, 9}, false);
        maze.grid.setFloor({16, 3}, true);
        Trial trial(maze);
        QVERIFY(fitsBitboards(trial.team));
        const std::optional<int> steps =
            trial.stepsOf(searchBitboards(trial.team, trial.bound, trial.budget));
        QVERIFY(steps > 255);
        QCOMPARE(steps, trial.stepsByPlainSearch());
    }

    void bitboardsFollowCorridorsUpToTheirLastBit() {
        GhostMaze maze{Grid(511, 2), {}};
        for (int column = 0; column < 511; ++column) {
            maze.grid.setFloor({0, column}, true);
        }
        maze.grid.setFloor({1, 500}, true);
        maze.ghosts = {{'a', Cell{0, 0}, Cell{0, 510}},
                       {'b', Cell{0, 440}, Cell{0, 2}},
                       {'c', Cell{0, 510}, Cell{0, 60}}};
        Trial trial(maze);
        QVERIFY(fitsBitboards(trial.team));
        const std::optional<int> steps =
            trial.stepsOf(searchBitboards(trial.team, trial.bound, trial.budget));
        QCOMPARE(
            steps,
            trial.team.pair(0, 1, trial.budget).from(trial.team.agents[0].start, trial.team.agents[1].start));
        maze.grid.setFloor({1, 100}, true);
        QVERIFY(!fitsBitboards(Trial(maze).team));
    }

    void aPairsTableHoldsEveryDistance() {
        Random random(5);
        for (int round = 0; round < rounds(40); ++round) {
            Trial trial(randomGhostMaze(random, 5, 4, 2, 30));
            const PairDistances& table = trial.team.pair(0, 1, trial.budget);
            for (const auto& [places, steps] : stepsFrom(trial.maze.grid, goalsOf(trial.maze))) {
                QCOMPARE(table.from(trial.team.graph.node(places[0]), trial.team.graph.node(places[1])),
                         steps);
            }
        }
    }

    void aPairInACorridorFollowsItsTableHome() {
        Random random(7);
        int longWays = 0;
        for (int round = 0; round < rounds(40); ++round) {
            GhostMaze maze = windingMaze(14);
            std::vector<Cell> floor = floorCells(maze.grid);
            random.shuffle(floor);
            maze.ghosts = {{'a', floor[0], floor[1]}, {'b', floor[2], floor[3]}};
            Trial trial(maze);
            const std::optional<int> steps = trial.stepsByPlainSearch();
            QCOMPARE(trial.stepsOf(searchTogether(trial.team, trial.bound, trial.budget)), steps);
            longWays += steps > trial.team.slowest(trial.team.starts()) + 10 ? 1 : 0; // A* gives up on these.
        }
        QVERIFY(longWays > leastFinds(5));
    }

    void bitboardsPickTheirGhost() {
        Trial trial(windingMaze(16));
        std::vector<std::uint64_t> work;
        for (const std::vector<int>& order : {std::vector{0, 1, 2}, {1, 2, 0}, {2, 0, 1}}) {
            // The first search also makes the tables of the pairs.
            searchBitboards(trial.team.only(order), trial.bound, trial.budget);
            const std::uint64_t before = trial.budget.work.spent();
            QVERIFY(!searchBitboards(trial.team.only(order), trial.bound, trial.budget).empty());
            work.push_back(trial.budget.work.spent() - before);
        }
        QVERIFY(std::ranges::max(work) < 2 * std::ranges::min(work));
    }
};

const bool hasJointSearchTest = test::addSuite<JointSearchTest>();
#include "joint_search_test.moc"
