#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/explain.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

namespace {

/// For each ghost alone, its steps home from each cell.
std::vector<std::map<Places, int>> waysHome(const GhostMaze& maze) {
    std::vector<std::map<Places, int>> ways(maze.ghosts.size());
    std::ranges::transform(goalsOf(maze), ways.begin(),
                           [&maze](Cell goal) { return stepsFrom(maze.grid, {goal}); });
    return ways;
}

/// Replays the steps of an episode to see whether it tells the truth.
bool isTrue(const GhostMaze& maze, const Plan& plan, const Episode& episode) {
    const std::vector<std::map<Places, int>> ways = waysHome(maze);
    const auto home = [&](int ghost, int time) { return ways[ghost].at({plan.paths[ghost][time]}); };
    const auto inEach = [&](auto holds) {
        bool all = episode.firstStep <= episode.lastStep;
        for (int step = episode.firstStep; step <= episode.lastStep; ++step) {
            all = all && holds(step);
        }
        return all;
    };
    const auto othersUseTheCell =
        !episode.others.empty() && std::ranges::all_of(episode.others, [&](int other) {
            return !inEach([&](int step) { return plan.paths[other][step] != episode.cell; });
        });
    const Path& path = plan.paths[episode.ghosts.front()];
    switch (episode.kind) {
    case Episode::Kind::WalksAway:
        return std::ranges::all_of(episode.ghosts, [&](int ghost) {
            return inEach([&](int step) { return home(ghost, step) > home(ghost, step - 1); });
        });
    case Episode::Kind::StepsAside:
        return othersUseTheCell && path[episode.firstStep - 1] == episode.cell &&
               path[episode.firstStep] == path[episode.lastStep - 1] &&
               inEach([&](int step) { return (path[step] == episode.cell) == (step == episode.lastStep); }) &&
               episode.waitsThere != inEach([&](int step) { return path[step] != path[step - 1]; });
    case Episode::Kind::Waits:
        return othersUseTheCell && path[episode.lastStep + 1] == episode.cell &&
               inEach([&](int step) { return path[step] == path[step - 1]; });
    case Episode::Kind::GoesHome: break;
    }
    bool all = episode.lastStep == plan.steps();
    for (int ghost = 0; ghost < std::ssize(plan.paths); ++ghost) {
        all = all &&
              inEach([&](int step) { return home(ghost, step) == std::max(home(ghost, step - 1) - 1, 0); }) &&
              std::ranges::count(episode.ghosts, ghost) == home(ghost, plan.steps() - 1);
    }
    return all;
}

} // namespace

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

    void tellsWhoStepsAsideForWhom() {
        const GhostMaze maze = ghostMaze("9 2 2\naB.....Ab\n##.######");
        const std::vector<Episode> story = explain(maze, solve(maze))->story;
        QCOMPARE(story.size(), 2);
        QVERIFY(story[0].kind == Episode::Kind::StepsAside && story[0].isInSiding && story[0].waitsThere);
        QCOMPARE(std::pair(story[0].firstStep, story[0].lastStep), std::pair(3, 7));
        QVERIFY(story[0].ghosts == std::vector{0} && story[0].others == std::vector{1});
        QVERIFY(story[1].kind == Episode::Kind::GoesHome && story[1].ghosts == std::vector{0});
    }

    void everyEpisodeIsInThePlan() {
        Random random(1);
        std::map<Episode::Kind, int> told;
        for (int round = 0; round < rounds(300); ++round) {
            const GhostMaze maze =
                round % 2 == 0 ? randomCorridorMaze(random, 7, 6, 3) : randomGhostMaze(random, 5, 4, 4, 25);
            const GhostSolution solution = solve(maze);
            const Explanation explanation = *explain(maze, solution);
            QCOMPARE(explanation.story.empty(), !solution.plan || solution.plan->steps() == 0);
            for (const Episode& episode : explanation.story) {
                QVERIFY2(isTrue(maze, *solution.plan, episode), written(maze).c_str());
                ++told[episode.kind];
            }
        }
        QCOMPARE(std::ranges::count_if(told, [](const auto& kind) { return kind.second > leastFinds(20); }),
                 4);
    }

    void theCollisionIsAmongTheCulprits() {
        Random random(2);
        int withBystanders = 0;
        for (int round = 0; round < rounds(300); ++round) {
            const GhostMaze maze = randomCorridorMaze(random, 7, 6, 3);
            const Explanation explanation = *explain(maze, solve(maze));
            if (explanation.culprits.size() == 2) {
                QCOMPARE(explanation.collision->ghosts, explanation.culprits);
                ++withBystanders;
            }
        }
        QVERIFY(withBystanders >= leastFinds(20));
    }

    void nobodyStepsAsideUnlessEveryShortestPlanNeedsIt() {
        Random random(3);
        int needed = 0;
        for (int round = 0; round < rounds(400); ++round) {
            const GhostMaze maze = randomGhostMaze(random, 5, 4, 2 + round % 2, 25);
            const std::optional<Plan> plan = solve(maze).plan;
            if (!plan) {
                continue;
            }
            const std::vector<std::map<Places, int>> home = waysHome(maze);
            int extraMoves = 0;
            for (std::size_t ghost = 0; ghost < maze.ghosts.size(); ++ghost) {
                extraMoves += movesOf(plan->paths[ghost]) - home[ghost].at({*maze.ghosts[ghost].start});
            }
            std::set<Places> straight{startsOf(maze)};
            for (int step = 0; step < plan->steps() && extraMoves > 0; ++step) {
                for (const Places& from : std::set(straight)) {
                    for (const Places& to : jointSteps(maze.grid, from)) {
                        bool leadsHome = true;
                        for (std::size_t ghost = 0; ghost < to.size(); ++ghost) {
                            leadsHome =
                                leadsHome && home[ghost].at({to[ghost]}) <= home[ghost].at({from[ghost]});
                        }
                        if (leadsHome) {
                            straight.insert(to);
                        }
                    }
                }
            }
            QVERIFY2(extraMoves == 0 || !straight.contains(goalsOf(maze)), written(maze).c_str());
            needed += extraMoves > 0 ? 1 : 0;
        }
        QVERIFY(needed >= leastFinds(30));
    }

    void culpritsForceTheAnswerAndNoneCanGo() {
        Random random(1);
        int groups = 0;
        for (int round = 0; round < rounds(200); ++round) {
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
        QVERIFY(groups >= leastFinds(10));
    }
};

const bool hasExplainTest = test::addSuite<ExplainTest>();

#include "explain_test.moc"
