#include "support/brute_force.h"
#include "support/mazes.h"

#include <boomoo/experimental/explain.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void namesThePairAmongBystanders() {
        const GhostMaze maze = ghostMaze("7 4 3\naA.####\n#######\nbC...Bc\n###.###");
        const Explanation explanation = *explain(maze, solve(maze));
        QCOMPARE(explanation.stepsAlone, (std::vector<std::optional<int>>{1, 5, 5}));
        QCOMPARE(explanation.culprits, (std::vector{1, 2}));
        QCOMPARE(explanation.collision->cells, (std::vector<Cell>{{2, 3}}));
        QCOMPARE(explanation.selfish.steps(), 3);
    }

    void showsWhereAWalledInGhostCanGo() {
        const GhostMaze maze = ghostMaze("4 1 1\na.#A");
        const Explanation explanation = *explain(maze, solve(maze));
        QCOMPARE(explanation.confines, (std::vector<Cell>{{0, 0}, {0, 1}}));
        QVERIFY(!explanation.stepsAlone[0] && !explanation.collision);
    }

    void culpritsForceTheAnswerAndNoneCanGo() {
        Random random(1);
        int groups = 0;
        for (int round = 0; round < 200; ++round) {
            const GhostMaze maze = randomGhostMaze(random, 4, 3, 4, 25);
            const std::optional<int> steps = fewestSteps(maze);
            const std::vector<int> culprits = explain(maze, solve(maze))->culprits;
            QCOMPARE(fewestSteps(withOnly(maze, culprits)), steps);
            for (std::size_t left = 0; left < culprits.size() && culprits.size() > 1; ++left) {
                std::vector<int> others = culprits;
                std::erase(others, culprits[left]);
                QVERIFY2(fewestSteps(withOnly(maze, others)) != steps, written(maze).c_str());
            }
            groups += culprits.size() > 2 ? 1 : 0;
        }
        QVERIFY(groups > 10);
    }
};

QTEST_APPLESS_MAIN(ExplainTest)
#include "explain_test.moc"
