// Each fast method by itself, against brute force or the plain search. BOOMOO_TEST_SCALE multiplies the
// mazes.

#include "core/carving.h"
#include "ghosts/corridor_bound.h"
#include "ghosts/crowd/descent.h"
#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/move_order.h"
#include "ghosts/crowd/negotiated_congestion.h"
#include "ghosts/crowd/sat_encoding.h"
#include "ghosts/crowd/shortcut.h"
#include "ghosts/crowd/swap_sort.h"
#include "ghosts/independence_detection.h"
#include "ghosts/joint_a_star.h"
#include "ghosts/joint_search.h"
#include "ghosts/packed_search.h"
#include "ghosts/portfolio.h"
#include "ghosts/refuter.h"
#include "ghosts/stuck.h"
#include "ghosts/trio/bitboard_search.h"
#include "ghosts/trio/quartet_search.h"
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/ghost_search.h>

#include <QTest>

#include <set>

using namespace boomoo;
using namespace boomoo::test;

namespace methods_test {

/// A maze made ready for the methods.
struct Trial {
    explicit Trial(GhostMaze drawn) : maze(std::move(drawn)), instance(maze, budget), team(instance.team()) {}

    /// The steps of legal routes; nothing for no routes, and -1 for illegal ones.
    std::optional<int> stepsOf(const std::optional<std::vector<Route>>& routes) const {
        if (!routes || routes->empty()) {
            return std::nullopt;
        }
        return checkPlan(maze, team.toPlan(*routes)).empty() ? boomoo::stepsOf(*routes) : -1;
    }

    std::optional<int> stepsByPlainSearch() const {
        const auto record = recordSearch(maze, Algorithm::Bidirectional).record;
        return record->result() == SearchRecord::Result::Found ? std::optional(record->plan().steps())
                                                               : std::nullopt;
    }

    GhostMaze maze;
    Budget budget{{.timeLimit = std::chrono::hours(1)}};
    LowerBound bound;
    Instance instance;
    const Team& team;
};

} // namespace methods_test

using namespace methods_test;

class MethodsTest : public QObject {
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

    void countingCorridorsNeverPassesTheAnswer() {
        Random random(9);
        int exact = 0;
        for (int round = 0; round < rounds(400); ++round) {
            Trial trial(round % 3 == 0 ? randomGhostMaze(random, 5, 3, 2 + round % 4, 35)
                                       : randomCorridorMaze(random, 7, 6, 2 + round % 4));
            if (const std::optional<int> steps = trial.stepsByPlainSearch()) {
                countCorridors(trial.team, trial.bound, trial.budget);
                QVERIFY2(trial.bound.steps() <= steps, written(trial.maze).c_str());
                exact +=
                    trial.bound.steps() == steps && steps > trial.team.slowest(trial.team.starts()) ? 1 : 0;
            }
        }
        QVERIFY(exact > leastFinds(30));
    }

    void theTripToAFarSidingIsCounted() {
        Trial trial(withOnly(windingMaze(40), std::array{0, 1}));
        countCorridors(trial.team, trial.bound, trial.budget);
        QVERIFY(trial.bound.steps() > 1000);
        QCOMPARE(trial.bound.steps(), solve(trial.maze).plan->steps());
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

    void compactingAndShortcutsKeepAPlanLegal() {
        Random random(6);
        int before = 0;
        int after = 0;
        for (int round = 0; round < rounds(20); ++round) {
            Trial trial(round % 2 == 0 ? randomCorridorMaze(random, 11, 11, 9)
                                       : randomGhostMaze(random, 4, 3, 11, 0));
            if (!findStuck(trial.team, trial.budget).ghosts.empty()) {
                continue;
            }
            std::vector<Route> routes = sortBySwaps(trial.team, random, trial.budget);
            before += stepsOf(routes);
            const std::optional<int> again = trial.stepsOf(compacted(trial.team, routes, trial.budget));
            QVERIFY(again > 0 && again <= stepsOf(routes));
            for (int tries = 0; tries < 30; ++tries) {
                if (const auto shorter = searchShortcut(trial.team, routes, random, trial.budget)) {
                    QVERIFY(trial.stepsOf(shorter) > 0 && stepsOf(*shorter) < stepsOf(routes));
                    routes = *shorter;
                }
            }
            after += stepsOf(routes);
        }
        QVERIFY(after < before * 3 / 4);
    }

    void descendingKeepsAPlanLegalAndEndsAtTheAnswer() {
        Random random(11);
        int shortened = 0;
        for (int round = 0; round < rounds(30); ++round) {
            Trial trial(randomCorridorMaze(random, 7, 6, 4));
            const std::optional<int> fewest = trial.stepsByPlainSearch();
            if (!fewest) {
                continue;
            }
            int steps = stepsOf(sortBySwaps(trial.team, random, trial.budget));
            const int first = steps;
            for (Descent descent(trial.team, trial.budget); steps > fewest;) {
                const auto routes =
                    descent.run(steps, trial.team.slowest(trial.team.starts()), 300'000, random);
                if (!routes) {
                    break;
                }
                QVERIFY2(trial.stepsOf(routes) >= fewest && stepsOf(*routes) < steps,
                         written(trial.maze).c_str());
                steps = stepsOf(*routes);
            }
            shortened += steps < first && steps == fewest ? 1 : 0;
        }
        QVERIFY(shortened > leastFinds(10));
    }

    /// The prices rise until every way costs more than 16 bits can tell.
    void aHopelessNegotiationKeepsEachGhostOnItsWay() {
        GhostMaze maze{Grid(30, 1), {}};
        forEachCell(maze.grid, [&maze](Cell cell) { maze.grid.setFloor(cell, true); });
        for (int ghost = 0; ghost < 26; ++ghost) {
            maze.ghosts.push_back({static_cast<char>('a' + ghost), Cell{0, ghost}, Cell{0, 29 - ghost}});
        }
        Trial trial(maze);
        Random random(12);
        NegotiatedCongestion negotiation(trial.team, 200, trial.budget);
        QVERIFY(!negotiation.run(2'000'000, random));
        for (const PlanFault& fault : checkPlan(maze, trial.team.toPlan(negotiation.routes()))) {
            QVERIFY(fault.kind == PlanFault::Kind::SharedCell || fault.kind == PlanFault::Kind::Swap);
        }
    }

    void theRefuterRaisesTheBoundToTheAnswer() {
        Random random(13);
        int raised = 0;
        for (int round = 0; round < rounds(40); ++round) {
            Trial trial(randomCorridorMaze(random, 6, 6, 5));
            const std::optional<int> steps = trial.stepsByPlainSearch();
            const int alone = trial.team.slowest(trial.team.starts());
            if (!steps || steps > alone + 6) {
                continue;
            }
            trial.bound.raise(alone);
            Outcome best;
            for (Refuter refuter(trial.team, trial.bound, trial.budget); best.routes.empty();) {
                refuter.run(best, 20'000);
            }
            QVERIFY2(trial.stepsOf(best.routes) == steps && trial.bound.steps() == steps,
                     written(trial.maze).c_str());
            raised += steps > alone ? 1 : 0;
        }
        QVERIFY(raised > leastFinds(8));
    }

    void bitboardsPickTheirGhost() {
        Trial trial(windingMaze(16));
        std::vector<std::uint64_t> work;
        for (const std::vector<int>& order : {std::vector{0, 1, 2}, {1, 2, 0}, {2, 0, 1}}) {
            const std::uint64_t before = trial.budget.work.spent();
            QVERIFY(!searchBitboards(trial.team.only(order), trial.bound, trial.budget).empty());
            work.push_back(trial.budget.work.spent() - before);
        }
        QVERIFY(std::ranges::max(work) < 2 * std::ranges::min(work));
    }

    void crowdMethodsAgreeWithBruteForce() {
        Random random(3);
        int negotiated = 0;
        int possible = 0;
        for (int round = 0; round < rounds(250); ++round) {
            // The first kind is full, so that only rotations can move anybody.
            Trial trial(round % 5 == 0 ? randomGhostMaze(random, 3, 2, 6, 0)
                                       : randomGhostMaze(random, 3, 3, 4 + round % 2, 10 + round % 3 * 10));
            const std::optional<int> steps = fewestSteps(trial.maze);
            if (!steps) {
                continue;
            }
            QCOMPARE(trial.stepsOf(IndependenceDetection(trial.team, trial.bound, trial.budget).solve()),
                     steps);
            QVERIFY2(trial.stepsOf(searchLacam(trial.team, random, trial.budget)) >= steps,
                     written(trial.maze).c_str());
            SatEncoding formula(trial.team, trial.budget);
            for (int deadline = std::max(*steps - 2, trial.team.slowest(trial.team.starts()));
                 deadline <= *steps; ++deadline) {
                const bool canBeKept = deadline == *steps;
                QCOMPARE(formula.decide(deadline, 1'000'000'000),
                         canBeKept ? SatEncoding::Verdict::Possible : SatEncoding::Verdict::Impossible);
                if (NegotiatedCongestion negotiation(trial.team, deadline, trial.budget);
                    negotiation.run(50'000, random)) {
                    QCOMPARE(trial.stepsOf(negotiation.routes()), steps);
                    ++negotiated;
                }
            }
            QCOMPARE(trial.stepsOf(formula.routes()), steps);
            ++possible;
        }
        QVERIFY(possible > leastFinds(80) && negotiated > possible / 2);
    }

    void eachMethodDecidesSomeMaze() {
        const auto decider = [](const GhostMaze& maze) {
            Trial trial(maze);
            return searchShortest(trial.team, trial.bound, trial.budget).decidedBy;
        };
        QCOMPARE(decider(ghostMaze("4 1 2\naBAb")), Method::Shape);
        QCOMPARE(decider(ghostMaze(pocketText)), Method::IndependenceDetection);
        std::set<Method> deciders;
        Random random(4);
        for (int round = 0; round < 40 && !(deciders.contains(Method::NegotiatedCongestion) &&
                                            deciders.contains(Method::Sat));
             ++round) {
            deciders.insert(decider(randomCorridorMaze(random, 11, 11, 9)));
        }
        QVERIFY(deciders.contains(Method::NegotiatedCongestion) && deciders.contains(Method::Sat));
    }

    /// The oracle is A* on all the ghosts at once. The work is cut off at ever later points, in every method.
    void theCombinedSolverAndItsBoundsAgreeWithAnOracle() {
        constexpr std::uint64_t workOfOracle = 30'000'000;
        Random random(7);
        int bySat = 0;
        int cutShort = 0;
        for (int round = 0; round < rounds(60); ++round) {
            Trial trial(randomCorridorMaze(random, 8 + round % 2, 8, 5 + round % 2));
            if (!findStuck(trial.team, trial.budget).ghosts.empty()) {
                continue;
            }
            LowerBound own;
            bool isBySat = false;
            if (!trial.budget.work.within(workOfOracle / 3, [&] {
                    isBySat = searchShortest(trial.team, own, trial.budget).decidedBy == Method::Sat;
                })) {
                continue;
            }
            int steps = 0;
            if (!trial.budget.work.within(isBySat ? workOfOracle : workOfOracle / 100, [&] {
                    steps = stepsOf(searchJointAStar(trial.team, Estimate::Pairs, trial.bound, trial.budget));
                })) {
                continue;
            }
            for (std::uint64_t work = 3000;; work *= 3) {
                LowerBound bound;
                Outcome outcome;
                const auto check = [&](const std::vector<Route>& routes) {
                    QVERIFY(trial.stepsOf(routes) >= steps);
                };
                if (!trial.budget.work.within(
                        work, [&] { outcome = searchShortest(trial.team, bound, trial.budget, check); })) {
                    QVERIFY2(bound.steps() <= steps, written(trial.maze).c_str());
                    ++cutShort;
                    continue;
                }
                QVERIFY2(trial.stepsOf(outcome.routes) == steps && bound.steps() == steps,
                         written(trial.maze).c_str());
                bySat += isBySat ? 1 : 0;
                break;
            }
        }
        qInfo("SAT decided %d; %d were cut short", bySat, cutShort);
        QVERIFY(bySat >= leastFinds(3) - 1 && cutShort > leastFinds(50));
    }

    void aProvenPlanDoesNotDependOnWhichThreadIsQuicker() {
        Random random(10);
        for (int round = 0; round < rounds(10); ++round) {
            const GhostMaze maze = randomCorridorMaze(random, 10, 10, 8);
            // Checking each plan many times holds the planner's thread back.
            const auto dawdle = [&maze](const Plan& plan) {
                for (int times = 0; times < 300; ++times) {
                    QVERIFY(checkPlan(maze, plan).empty());
                }
            };
            const Control patient{.timeLimit = std::chrono::hours(1)};
            QCOMPARE(solve(maze, patient, dawdle).plan, solve(maze, patient).plan);
        }
    }

    void aPlanOnceFoundSurvivesALimit() {
        for (const GhostMaze& maze : {jammedMaze(), endlessMaze()}) {
            std::stop_source source;
            const GhostSolution solution =
                solve(maze, {.stop = source.get_token()}, [&source](const Plan&) { source.request_stop(); });
            QCOMPARE(solution.status, GhostSolution::Status::Feasible);
            QVERIFY(checkPlan(maze, *solution.plan).empty());
            QVERIFY(solution.lowerBound > 0 && solution.lowerBound < solution.plan->steps());
        }
    }

    void aCrowdOutOfOrderOnALongRingIsImpossibleAtOnce() {
        GhostMaze maze{Grid(500, 3), {}};
        for (int column = 0; column < 500; ++column) {
            for (int row = 0; row < 3; ++row) {
                maze.grid.setFloor({row, column}, row != 1 || column % 499 == 0);
            }
        }
        for (int ghost = 0; ghost < 26; ++ghost) {
            maze.ghosts.push_back({static_cast<char>('a' + ghost), Cell{0, ghost}, Cell{2, 100 - ghost}});
        }
        QCOMPARE(solve(maze).status, GhostSolution::Status::Optimal);
        std::swap(maze.ghosts[7].goal, maze.ghosts[8].goal);
        QCOMPARE(solve(maze).stuckGhosts, (std::vector{0, 7, 8}));
    }
};

const bool hasMethodsTest = test::addSuite<MethodsTest>();

#include "methods_test.moc"
