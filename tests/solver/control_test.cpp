#include "support/mazes.h"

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
        QCOMPARE(late.message, "The time limit of 0.05 s was reached.");
        QCOMPARE(reasonCode(solve(endlessMaze(), {.memoryLimit = 1 << 20}).reason), "memory-limit");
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

QTEST_APPLESS_MAIN(ControlTest)
#include "control_test.moc"
