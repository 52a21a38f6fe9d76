#include "core/budget.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/cow_position.h>
#include <boomoo/experimental/cow_search.h>
#include <boomoo/experimental/explain.h>
#include <boomoo/experimental/ghost_search.h>
#include <boomoo/experimental/mapf.h>
#include <boomoo/generate.h>
#include <boomoo/problems.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;
using namespace std::chrono_literals;

class ControlTest : public QObject {
    Q_OBJECT

private slots:
    void aRunningSolveReportsAndStops() {
        std::stop_source source;
        std::vector<Progress> reports;
        const auto stopAtSecondReport = [&](const Progress& progress) {
            reports.push_back(progress);
            if (reports.size() == 2) {
                source.request_stop();
            }
        };
        const GhostSolution solution =
            solve(endlessMaze(), {.stop = source.get_token(), .onProgress = stopAtSecondReport});
        QCOMPARE(solution.reason, Reason::Stopped);
        QVERIFY(reports[1].work > reports[0].work);
        QVERIFY(solution.lowerBound >= 59); // What ghost a needs alone.
    }

    void limitsAreNamed() {
        const GhostSolution late = solve(endlessMaze(), {.timeLimit = 50ms});
        QVERIFY(late.status == GhostSolution::Status::Unknown ||
                late.status == GhostSolution::Status::Feasible);
        QCOMPARE(reasonCode(late.reason), "time-limit");
        QCOMPARE(late.fact, (Fact{Fact::Id::TimeLimit, {50'000'000}}));
        QCOMPARE(late.message, inEnglish(late.fact));
        QCOMPARE(reasonCode(solve(endlessMaze(), {.memoryLimit = 1 << 20}).reason), "memory-limit");
    }

    void everyJobTakesAStop() {
        std::stop_source source;
        source.request_stop();
        const Control stopped{.stop = source.get_token()};
        const GhostMaze ghosts = ghostMaze(pocketText);
        const CowMaze cow = cowMaze(ringText);
        const std::vector<Board> wins = solve(cow).wins;
        for (const Fact& fact :
             {findProblems(ghosts, solve(ghosts), stopped).limit,
              findProblems(ghosts, solve(ghosts, stopped)).limit, findProblems(cow, stopped).limit,
              generateGhosts(usualGhostRecipe, stopped).refusal, generateCow(usualCowRecipe, stopped).refusal,
              winsFrom(cow, {}, stopped).fact, nearestWalk(cow, {*cow.cow}, wins, stopped).fact,
              readPlan("0:(0,0),", stopped).error->fact, readMap(writeMap(ghosts.grid), stopped).error->fact,
              readScenario(writeScenario(ghosts, "m"), 0, {}, stopped).error->fact}) {
            QCOMPARE(fact.id, Fact::Id::Stopped);
        }
        QCOMPARE(recordSearch(ghosts, Algorithm::AStar, stopped).reason, Reason::Stopped);
        QCOMPARE(recordSearch(cow, stopped)->limit(), Reason::Stopped);
        QVERIFY(!explain(ghosts, solve(ghosts), stopped));
    }

    void noJobRunsOnAnUnfinishedMaze() {
        const GhostMaze ghosts = ghostMaze("2 1 1\na.");
        const CowMaze cow = cowMaze("1\n...");
        QCOMPARE(recordSearch(ghosts, Algorithm::AStar).reason, Reason::Unfinished);
        QCOMPARE(winsFrom(cow, {}).reason, Reason::Unfinished);
        QVERIFY(!recordSearch(cow) && !explain(ghosts, solve(ghosts)));
    }

    void theSystemRunningOutIsNotBlamedOnTheLimit() {
        const Control control{.memoryLimit = 1 << 20};
        Budget budget(control);
        const Reason own = budget.run([&budget] { budget.memory.charge(2 << 20); });
        const Reason system = budget.run([] { throw std::bad_alloc(); });
        QCOMPARE(limitFact(own, control), (Fact{Fact::Id::MemoryLimit, {1}}));
        QCOMPARE(limitFact(system, control), Fact{Fact::Id::OutOfMemory});
        QCOMPARE(reasonCode(own), "memory-limit");
        QCOMPARE(reasonCode(system), "memory-limit");
    }

    void theCowObeysToo() {
        const CowMaze maze = everyWinMaze();
        std::stop_source source;
        source.request_stop();
        const CowSolution stopped = solve(maze, {.stop = source.get_token()});
        QCOMPARE(stopped.status, CowSolution::Status::Unknown);
        QCOMPARE(stopped.reason, Reason::Stopped);
        QCOMPARE(solve(maze, {.timeLimit = 0s}).reason, Reason::TimeLimit);
        QCOMPARE(solve(maze, {.memoryLimit = 100}).reason, Reason::MemoryLimit);
        QCOMPARE(shortestWalks(maze, solve(maze).wins, {.memoryLimit = 600'000}).reason, Reason::MemoryLimit);
    }
};

const bool hasControlTest = test::addSuite<ControlTest>();

#include "control_test.moc"
