// Each method for many ghosts is compared with brute force or the plain search.

#include "ghosts/corridor_bound.h"
#include "ghosts/crowd/descent.h"
#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/move_order.h"
#include "ghosts/crowd/negotiated_congestion.h"
#include "ghosts/crowd/sat_encoding.h"
#include "ghosts/crowd/shortcut.h"
#include "ghosts/crowd/swap_sort.h"
#include "ghosts/independence_detection.h"
#include "ghosts/refuter.h"
#include "ghosts/stuck.h"
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"
#include "support/trial.h"

#include <boomoo/experimental/cells.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

class CrowdTest : public QObject {
    Q_OBJECT

private slots:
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
            Refuter refuter(trial.team, trial.bound, trial.budget);
            for (std::uint64_t work = 10'000; best.routes.empty(); work *= 2) {
                refuter.run(best, work);
            }
            QVERIFY2(trial.stepsOf(best.routes) == steps && trial.bound.steps() == steps,
                     written(trial.maze).c_str());
            raised += steps > alone ? 1 : 0;
        }
        QVERIFY(raised > leastFinds(8));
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
};

const bool hasCrowdTest = test::addSuite<CrowdTest>();
#include "crowd_test.moc"
