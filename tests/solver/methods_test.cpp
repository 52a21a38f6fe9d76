// Each fast method by itself, against brute force or the plain search. BOOMOO_TEST_SCALE multiplies the
// mazes.

#include "ghosts/crowd/lacam.h"
#include "ghosts/crowd/negotiated_congestion.h"
#include "ghosts/crowd/sat_encoding.h"
#include "ghosts/independence_detection.h"
#include "ghosts/stuck.h"
#include "ghosts/trio/bitboard_search.h"
#include "support/brute_force.h"
#include "support/mazes.h"

#include <boomoo/experimental/ghost_search.h>

#include <QTest>

#include <set>

using namespace boomoo;
using namespace boomoo::test;

namespace {

int scaled(int mazes) {
    return mazes * std::max(qEnvironmentVariableIntValue("BOOMOO_TEST_SCALE"), 1);
}

/// A maze made ready for the methods.
struct Trial {
    explicit Trial(GhostMaze drawn) : maze(std::move(drawn)), instance(maze, budget), team(instance.team()) {}

    bool isWalledOff() const { return team.slowest(team.starts()) == unreachable; }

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

} // namespace

class MethodsTest : public QObject {
    Q_OBJECT

private slots:
    void bitboardsAgreeWithThePlainSearch() {
        Random random(1);
        int impossible = 0;
        for (int round = 0; round < scaled(300); ++round) {
            const int length = random.between(5, 16);
            const auto [width, height] =
                round % 4 < 2 ? std::pair(length, 4 + round % 3) : std::pair(4 + round % 3, length);
            Trial trial(round % 2 == 0 ? randomCorridorMaze(random, width, height, 3)
                                       : randomGhostMaze(random, width, height - 2, 3, 30));
            const std::optional<int> steps = trial.stepsByPlainSearch();
            QVERIFY2(fitsBitboards(trial.team) &&
                         trial.stepsOf(searchBitboards(trial.team, trial.bound, trial.budget)) == steps,
                     written(trial.maze).c_str());
            impossible += steps ? 0 : 1;
        }
        QVERIFY(impossible > 10);
    }

    void bitboardsReachEveryEdgeAndAnyDepth() {
        // Inside its border this floor spans the whole bitboard. The siding is moved to the very end.
        GhostMaze maze = windingMaze(18);
        maze.grid.setFloor({16, 9}, false);
        maze.grid.setFloor({16, 3}, true);
        Trial trial(maze);
        QVERIFY(fitsBitboards(trial.team));
        const std::optional<int> steps =
            trial.stepsOf(searchBitboards(trial.team, trial.bound, trial.budget));
        QVERIFY(steps > 255);
        QCOMPARE(steps, trial.stepsByPlainSearch());
        QVERIFY(!fitsBitboards(Trial(windingMaze(19)).team));
    }

    void bitboardsPickTheirGhost() {
        Trial trial(windingMaze(16));
        std::vector<std::uint64_t> work;
        for (const std::vector<int>& order : {std::vector{0, 1, 2}, {1, 2, 0}, {2, 0, 1}}) {
            const std::uint64_t before = trial.budget.work.spent();
            QVERIFY(searchBitboards(trial.team.only(order), trial.bound, trial.budget));
            work.push_back(trial.budget.work.spent() - before);
        }
        QVERIFY(std::ranges::max(work) < 2 * std::ranges::min(work));
    }

    void theShapeTellsEveryStuckPairAndTriple() {
        Random random(2);
        std::set<std::size_t> sizes;
        for (int round = 0; round < scaled(4000); ++round) {
            Trial trial(randomGhostMaze(random, random.between(2, 5), random.between(2, 3), 2 + round % 3,
                                        random.between(10, 50)));
            if (trial.isWalledOff()) {
                continue;
            }
            const std::vector<int> stuck = findStuck(trial.team, trial.budget);
            sizes.insert(stuck.size());
            if (!stuck.empty() || trial.team.size() <= 3) {
                QVERIFY2(fewestSteps(stuck.empty() ? trial.maze : withOnly(trial.maze, stuck)).has_value() ==
                             stuck.empty(),
                         written(trial.maze).c_str());
            }
        }
        QVERIFY(sizes.contains(0) && sizes.contains(2) && sizes.contains(3));
    }

    void crowdMethodsAgreeWithBruteForce() {
        Random random(3);
        int negotiated = 0;
        int possible = 0;
        for (int round = 0; round < scaled(250); ++round) {
            // The first kind is full, so that only rotations can move anybody.
            Trial trial(round % 5 == 0 ? randomGhostMaze(random, 3, 2, 6, 0)
                                       : randomGhostMaze(random, 3, 3, 4 + round % 2, 10 + round % 3 * 10));
            if (trial.isWalledOff()) {
                continue;
            }
            const std::optional<int> steps = fewestSteps(trial.maze);
            QCOMPARE(
                trial.stepsOf(searchWithIndependenceDetection(trial.team, trial.bound, trial.budget).routes),
                steps);
            const std::optional<int> any = trial.stepsOf(searchLacam(trial.team, random, trial.budget));
            QVERIFY2(any.has_value() == steps.has_value() && any >= steps, written(trial.maze).c_str());
            if (!steps) {
                continue;
            }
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
        QVERIFY(possible > 80 && negotiated > possible / 2);
    }

    void eachMethodDecidesSomeMaze() {
        const auto decider = [](const GhostMaze& maze) {
            Trial trial(maze);
            return searchShortest(trial.team, trial.bound, trial.budget).decidedBy;
        };
        QCOMPARE(decider(ghostMaze("4 1 2\naBAb")), Method::Shape);
        QCOMPARE(decider(ghostMaze(pocketText)), Method::IndependenceDetection);
        QCOMPARE(decider(windingMaze(16)), Method::Bitboards);
        std::set<Method> deciders;
        Random random(4);
        for (int round = 0; round < 40 && !(deciders.contains(Method::NegotiatedCongestion) &&
                                            deciders.contains(Method::Sat));
             ++round) {
            deciders.insert(decider(randomCorridorMaze(random, 11, 11, 9)));
        }
        QVERIFY(deciders.contains(Method::NegotiatedCongestion) && deciders.contains(Method::Sat));
    }

    void aLimitLeavesATidyPlanAndATrueBound() {
        const GhostMaze maze = jammedMaze();
        std::stop_source source;
        const GhostSolution solution =
            solve(maze, {.stop = source.get_token()}, [&source](const Plan&) { source.request_stop(); });
        QCOMPARE(solution.status, GhostSolution::Status::Feasible);
        QVERIFY(checkPlan(maze, *solution.plan).empty());
        QVERIFY(solution.lowerBound > 0 && solution.lowerBound < solution.plan->steps());
        for (int ghost = 0; ghost < std::ssize(maze.ghosts); ++ghost) {
            QCOMPARE(movesOf(solution.plan->paths[ghost]), fewestMoves(maze, *solution.plan, ghost));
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

QTEST_APPLESS_MAIN(MethodsTest)
#include "methods_test.moc"
