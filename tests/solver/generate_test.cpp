#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/explain.h>
#include <boomoo/generate.h>
#include <boomoo/problems.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

namespace {

int costOfMakingWay(const GhostMaze& maze) {
    const GhostSolution solution = solve(maze);
    return solution.lowerBound - *std::ranges::max(explain(maze, solution)->stepsAlone);
}

int stepsToNearestWin(const CowMaze& maze) {
    const std::vector<Path> walks = shortestWalks(maze, solve(maze).wins).paths;
    return static_cast<int>(std::ranges::min(walks, {}, &Path::size).size()) - 1;
}

bool keepsTheRules(const GhostMaze& maze) {
    const GhostSolution solution = solve(maze);
    return solution.plan && findProblems(maze, solution).problems.empty();
}

} // namespace

class GenerateTest : public QObject {
    Q_OBJECT

private slots:
    void ghostsKeepTheRulesAndMakeWay() {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const Recipe recipe{random.between(6, 16), random.between(6, 16), random.between(2, 3), seed};
            const GhostMaze maze = *generateGhosts(recipe).maze;
            QCOMPARE(std::tuple(maze.grid.width(), maze.grid.height(), maze.ghosts.size()),
                     std::tuple(recipe.width, recipe.height, recipe.ghosts));
            QVERIFY2(keepsTheRules(maze) && costOfMakingWay(maze) > 0, written(maze).c_str());
        }
    }

    /// The distances that a solve starts from would not fit.
    void aHugeMazeIsMadeWithoutSolvingIt() {
        const Generated<GhostMaze> made = generateGhosts({1024, 1024, 26, 1}, {.memoryLimit = 1 << 20});
        QVERIFY(made.maze && made.maze->ghosts.size() == 26);
        QVERIFY(unfinishedParts(*made.maze).empty());
    }

    void theCowCanAlwaysWin() {
        for (int side = 4; side <= 25; ++side) {
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                const CowMaze maze = *generateCow({side, side, 0, seed}).maze;
                QVERIFY2(findProblems(maze).problems.empty() && !solve(maze).wins.empty(),
                         written(maze).c_str());
            }
        }
    }

    void hardMazesAreHarder() {
        const GhostMaze hard = *generateGhosts({10, 8, 3, 1, true}).maze;
        QVERIFY(keepsTheRules(hard));
        QVERIFY(costOfMakingWay(hard) >= costOfMakingWay(*generateGhosts({10, 8, 3, 1}).maze) + 10);
        QVERIFY(stepsToNearestWin(*generateCow({9, 9, 0, 1, true}).maze) >=
                2 * stepsToNearestWin(*generateCow({9, 9, 0, 1}).maze));
    }

    void ghostsReachTheAnswerAimedAt() {
        for (const auto& [ghosts, steps] :
             {std::pair(3, 1), {3, 23}, {3, 120}, {3, 255}, {2, 150}, {1, 80}}) {
            const Generated<GhostMaze> made = generateGhosts({16, 16, ghosts, 1, false, steps});
            QCOMPARE(solve(*made.maze).plan->steps(), steps);
            QVERIFY(keepsTheRules(*made.maze) && !made.note);
        }
    }

    void theCowReachesTheAnswerAimedAt() {
        for (const int boards : {0, 1, 8, 500, 3001, mostWinningBoards}) {
            const Generated<CowMaze> made =
                generateCow({boards == 8 ? 25 : 11, boards == 8 ? 25 : 11, 0, 1, false, boards});
            QCOMPARE(solve(*made.maze).wins.size(), boards);
            QVERIFY(findProblems(*made.maze).problems.empty() && !made.note);
        }
    }

    void anAnswerOutOfReachGivesTheNearestAndSaysSo() {
        const Generated<GhostMaze> ghosts = generateGhosts({5, 5, 2, 1, false, 200});
        QCOMPARE(ghosts.note, (Fact{Fact::Id::NearestAnswer, {200, solve(*ghosts.maze).plan->steps()}}));
        const Generated<CowMaze> cow = generateCow({4, 4, 0, 1, false, 50});
        QCOMPARE(cow.note, (Fact{Fact::Id::NearestAnswer, {50, 1}}));
        QCOMPARE(generateCow({9, 9, 0, 1, false, mostWinningBoards + 1}).refusal.id, Fact::Id::RecipeAnswer);
    }

    /// A compiler or standard library that made other mazes of these seeds would fail here.
    void aSeedGivesTheSameMazeEverywhere() {
        QCOMPARE(written(*generateGhosts({7, 6, 2, 42}).maze), "7 6 2\n"
                                                               "#######\n"
                                                               "# #  a#\n"
                                                               "# # #B#\n"
                                                               "# #b###\n"
                                                               "#  A  #\n"
                                                               "#######\n"
                                                               "0 0 0\n");
        QCOMPARE(written(*generateCow({5, 5, 0, 42}).maze), "5\n"
                                                            "###############\n"
                                                            "###O22...O31###\n"
                                                            "###O32###...###\n"
                                                            "###BBB...M13###\n"
                                                            "###############\n");
    }

    void refusesWhatCannotBeMade() {
        QCOMPARE(generateGhosts({3, 9, 1}).refusal.id, Fact::Id::RecipeGhostSides);
        QCOMPARE(generateGhosts({9, 9, 27}).refusal.id, Fact::Id::RecipeGhostCount);
        QCOMPARE(generateGhosts({4, 4, 2}).refusal, (Fact{Fact::Id::NoRoomForGhosts, {2, 4, 4}}));
        QVERIFY(!generateCow({257, 257}).maze);
    }
};

const bool hasGenerateTest = test::addSuite<GenerateTest>();

#include "generate_test.moc"
