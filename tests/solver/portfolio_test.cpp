// These tests are of the methods together, as the solver combines them.

#include "ghosts/joint_a_star.h"
#include "ghosts/portfolio.h"
#include "ghosts/stuck.h"
#include "support/mazes.h"
#include "support/suites.h"
#include "support/trial.h"

#include <QTest>

#include <set>

using namespace boomoo;
using namespace boomoo::test;

class PortfolioTest : public QObject {
    Q_OBJECT

private slots:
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

const bool hasPortfolioTest = test::addSuite<PortfolioTest>();
#include "portfolio_test.moc"
