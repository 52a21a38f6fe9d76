#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;
using Status = GhostSolution::Status;

namespace {

/// Whether some ghost could make one of its moves a step sooner.
bool someMoveIsLate(const GhostMaze& maze, const Plan& plan) {
    for (std::size_t ghost = 0; ghost < plan.paths.size(); ++ghost) {
        const Path& path = plan.paths[ghost];
        for (int step = 2; step <= plan.steps(); ++step) {
            if (path[step] != path[step - 1] && path[step - 1] == path[step - 2]) {
                Plan sooner = plan;
                sooner.paths[ghost][step - 1] = path[step];
                if (checkPlan(maze, sooner).empty()) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// What is wrong with the solution, or nothing.
std::string flawOf(const GhostMaze& maze, const GhostSolution& solution) {
    const std::optional<int> steps = fewestSteps(maze);
    if (!steps) {
        const GhostMaze stuck = withOnly(maze, solution.stuckGhosts);
        return solution.status == Status::Impossible && !fewestSteps(stuck) ? "" : "it is impossible";
    }
    if (solution.status != Status::Optimal || solution.plan->steps() != *steps ||
        solution.lowerBound != *steps) {
        return "the answer is " + std::to_string(*steps);
    }
    if (const std::vector<PlanFault> faults = checkPlan(maze, *solution.plan); !faults.empty()) {
        return faults.front().message;
    }
    for (int ghost = 0; ghost < std::ssize(maze.ghosts); ++ghost) {
        if (movesOf(solution.plan->paths[ghost]) != fewestMoves(maze, *solution.plan, ghost)) {
            return "a ghost wanders";
        }
    }
    return someMoveIsLate(maze, *solution.plan) ? "a move is late" : "";
}

} // namespace

class GhostsTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("steps");
        QTest::newRow("pocket") << QByteArray(pocketText.data()) << 7;
        QTest::newRow("already home") << QByteArray("1 1 1\na\nA at 0 0") << 0;
        QTest::newRow("one follows another") << QByteArray("4 1 2\nabAB") << 2;
        QTest::newRow("four rotate") << QByteArray("2 2 4\nab\ndc\nA at 0 1\nB at 1 1\nC at 1 0\nD at 0 0")
                                     << 1;
        QTest::newRow("a ghost leaves its goal") << QByteArray("3 2 2\nbaB\n#.#\nA at 0 1") << 2;
    }

    void answers() {
        QFETCH(QByteArray, text);
        const GhostMaze maze = ghostMaze(text.toStdString());
        const GhostSolution solution = solve(maze);
        QCOMPARE(solution.status, Status::Optimal);
        QTEST(solution.plan->steps(), "steps");
        QVERIFY(checkPlan(maze, *solution.plan).empty());
    }

    void agreesWithBruteForce_data() {
        QTest::addColumn<int>("ghosts");
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("mazes");
        QTest::newRow("1") << 1 << 9 << 100;
        QTest::newRow("2") << 2 << 8 << 500;
        QTest::newRow("3") << 3 << 5 << 500;
        QTest::newRow("4") << 4 << 4 << 150;
        QTest::newRow("5") << 5 << 3 << 150;
    }

    void agreesWithBruteForce() {
        QFETCH(int, ghosts);
        QFETCH(int, side);
        QFETCH(int, mazes);
        Random random(ghosts);
        int impossible = 0;
        const int count = std::max(rounds(mazes), 100); // Fewer might all be impossible.
        for (int round = 0; round < count; ++round) {
            const int width = random.between(3, side);
            const int height = random.between(2, side);
            const GhostMaze maze = randomGhostMaze(random, width, height, ghosts, random.between(10, 40));
            const GhostSolution solution = solve(maze);
            const std::string flaw = flawOf(maze, solution);
            QVERIFY2(flaw.empty(), (flaw + "\n" + written(maze)).c_str());
            QCOMPARE(solve(maze).plan, solution.plan);
            impossible += solution.status == Status::Impossible ? 1 : 0;
        }
        QVERIFY(impossible > 0 && count - impossible >= leastFinds(20));
    }

    void saysWhyAMazeIsImpossible() {
        const GhostSolution walled = solve(ghostMaze("5 1 2\naAb#B"));
        QCOMPARE(reasonCode(walled.reason), "goal-unreachable");
        QCOMPARE(walled.stuckGhosts, std::vector{1});

        const GhostSolution blocked = solve(ghostMaze("7 1 3\naA#bCBc"));
        QCOMPARE(reasonCode(blocked.reason), "ghosts-blocked");
        QCOMPARE(blocked.fact, (Fact{Fact::Id::GhostsBlocked, {}, {{0, 3}, {0, 5}, {0, 6}, {0, 4}}, "bc"}));
    }

    void refusesAnUnfinishedMaze() {
        GhostMaze maze = ghostMaze(pocketText);
        maze.ghosts[1].goal.reset();
        QCOMPARE(solve(maze).fact, (Fact{Fact::Id::GhostWithoutGoal, {}, {{1, 7}}, "b"}));
        maze.ghosts[1].goal = Cell{-4, 99};
        QCOMPARE(solve(maze).reason, Reason::Unfinished);
        QCOMPARE(solve(GhostMaze{}).reason, Reason::Unfinished);
    }

    void checkerNamesEachFault_data() {
        using Kind = PlanFault::Kind;
        QTest::addColumn<Path>("a");
        QTest::addColumn<Path>("b");
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<int>("step");
        const Path stays{{0, 1}, {0, 1}};
        QTest::newRow("start") << Path{{1, 0}, {1, 0}} << stays << Kind::WrongStart << 0;
        QTest::newRow("wall") << Path{{0, 0}, {-1, 0}} << stays << Kind::Wall << 1;
        QTest::newRow("jump") << Path{{0, 0}, {1, 1}} << stays << Kind::Jump << 1;
        QTest::newRow("unfinished") << Path{{0, 0}, {1, 0}} << stays << Kind::Unfinished << 1;
        QTest::newRow("shared") << Path{{0, 0}, {0, 1}, {0, 0}} << Path(3, {0, 1}) << Kind::SharedCell << 1;
        QTest::newRow("swap") << Path{{0, 0}, {0, 1}, {0, 1}} << Path{{0, 1}, {0, 0}, {0, 0}} << Kind::Swap
                              << 1;
        QTest::newRow("ragged") << Path{{0, 0}} << stays << Kind::Malformed << 0;
    }

    void checkerNamesEachFault() {
        QFETCH(Path, a);
        QFETCH(Path, b);
        const std::vector<PlanFault> faults = checkPlan(ghostMaze("2 2 2\nab\nAB"), Plan{{a, b}});
        QVERIFY(!faults.empty());
        QTEST(faults.front().kind, "kind");
        QTEST(faults.front().step, "step");
    }
};

const bool hasGhostsTest = test::addSuite<GhostsTest>();

#include "ghosts_test.moc"
