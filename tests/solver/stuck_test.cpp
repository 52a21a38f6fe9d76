// Whether there is a plan, and the plan that needs no search, against a search of every state.
// BOOMOO_TEST_SCALE multiplies the floors.

#include "ghosts/crowd/swap_sort.h"
#include "ghosts/stuck.h"
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/reach_all.h"
#include "support/suites.h"

#include <boomoo/experimental/cells.h>
#include <boomoo/experimental/explain.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

class StuckTest : public QObject {
    Q_OBJECT

    Budget m_budget{{.timeLimit = std::chrono::hours(10)}};

    /// One piece of floor, grown cell by cell. It ranges from a bare corridor to a clump, and may start from
    /// a ring.
    static Grid randomFloor(Random& random, int cells) {
        Grid grid(9, 9);
        std::vector<Cell> floor{{4, 4}};
        if (cells >= 8 && random.percent(15)) {
            floor = {{3, 3}, {3, 4}, {3, 5}, {4, 5}, {5, 5}, {5, 4}, {5, 3}, {4, 3}};
        }
        for (const Cell cell : floor) {
            grid.setFloor(cell, true);
        }
        const int branching = random.pick(std::array{10, 40, 100});
        const int looping = random.pick(std::array{0, 10, 100});
        for (int tries = 0; tries < 500 && std::ssize(floor) < cells; ++tries) {
            const Cell cell =
                (random.percent(branching) ? random.pick(floor) : floor.back()) + random.pick(directions);
            const auto touches =
                std::ranges::count_if(directions, [&](Cell way) { return grid.isFloor(cell + way); });
            if (grid.contains(cell) && !grid.isFloor(cell) && (touches == 1 || random.percent(looping))) {
                grid.setFloor(cell, true);
                floor.push_back(cell);
            }
        }
        return grid;
    }

    static GhostMaze withGhosts(const Grid& grid, int ghosts, Random& random) {
        GhostMaze maze{grid, {}};
        std::vector<Cell> starts = cellsWhere(grid, [&grid](Cell cell) { return grid.isFloor(cell); });
        std::vector<Cell> goals = starts;
        random.shuffle(starts);
        random.shuffle(goals);
        for (int ghost = 0; ghost < std::min<int>(ghosts, starts.size()); ++ghost) {
            maze.ghosts.push_back({static_cast<char>('a' + ghost), starts[ghost], goals[ghost]});
        }
        return maze;
    }

    bool sortsLegally(const GhostMaze& maze, const Team& team, Random& random) {
        std::vector<Route> routes;
        return m_budget.work.within(2'000'000'000, [&] { routes = sortBySwaps(team, random, m_budget); }) &&
               checkPlan(maze, team.toPlan(routes)).empty();
    }

private slots:
    /// Each floor gets random goals, goals that can be reached, and those with two ghosts exchanged.
    void agreesWithASearchOfEveryState() {
        Random random(1);
        std::array<int, 2> verdicts{};
        int full = 0;
        for (int floors = 0; floors < rounds(1000);) {
            const int cells = random.between(2, 13);
            const int ghosts = random.percent(60) ? cells - random.below(std::min(cells - 1, 4))
                                                  : random.between(2, std::min(cells, 5));
            GhostMaze maze = withGhosts(randomFloor(random, cells), ghosts, random);
            const Instance whole(maze, m_budget);
            StateTable reached(whole.team().size(), whole.team().graph.size(), m_budget);
            if (!reachAll(whole.team(), reached, random.percent(2) ? 45'000 : 1500, m_budget)) {
                continue;
            }
            ++floors;
            full += whole.team().size() == whole.team().graph.size() ? 1 : 0;
            for (int variant = 0; variant < 9; ++variant) {
                std::vector<Node> goals = whole.team().goals();
                if (variant > 0) {
                    reached.read(random.below(static_cast<int>(reached.size())), goals);
                }
                if (variant > 1) {
                    std::swap(goals[random.below(whole.team().size())],
                              goals[random.below(whole.team().size())]);
                }
                for (std::size_t ghost = 0; ghost < goals.size(); ++ghost) {
                    maze.ghosts[ghost].goal = whole.team().graph.cell(goals[ghost]);
                }
                const Instance instance(maze, m_budget);
                const bool isPossible = reached.find(goals).has_value();
                QVERIFY2(findStuck(instance.team(), m_budget).ghosts.empty() == isPossible,
                         written(maze).c_str());
                QVERIFY2(!isPossible || variant > 1 || sortsLegally(maze, instance.team(), random),
                         written(maze).c_str());
                ++verdicts[isPossible ? 1 : 0];
            }
        }
        qInfo("%d impossible, %d possible; %d floors were full", verdicts[0], verdicts[1], full);
        QVERIFY(verdicts[0] > leastFinds(1000) && verdicts[1] > leastFinds(1000) && full > leastFinds(100));
    }

    void theStuckGhostsAreStuckAndNoneIsSpare() {
        Random random(2);
        std::set<std::size_t> sizes;
        for (int round = 0; round < std::max(400, rounds(400)); ++round) { // Five stuck ghosts are rare.
            const GhostMaze maze =
                withGhosts(randomFloor(random, random.between(3, 7)), random.between(2, 5), random);
            const std::vector<int> stuck = findStuck(Instance(maze, m_budget).team(), m_budget).ghosts;
            sizes.insert(stuck.size());
            QVERIFY2(fewestSteps(stuck.empty() ? maze : withOnly(maze, stuck)).has_value() == stuck.empty(),
                     written(maze).c_str());
            for (const int spare : stuck) {
                std::vector<int> others = stuck;
                std::erase(others, spare);
                QVERIFY2(fewestSteps(withOnly(maze, others)), written(maze).c_str());
            }
        }
        QCOMPARE(sizes, (std::set<std::size_t>{0, 2, 3, 4, 5}));
    }

    /// Too large to search, so the legal plan is the proof.
    void aPackedFloorThatIsNotStuckGetsAPlan() {
        Random random(3);
        int sorted = 0;
        for (int round = 0; round < rounds(150); ++round) {
            const int cells = random.between(10, 34);
            const GhostMaze maze =
                withGhosts(randomFloor(random, cells), std::min(cells - random.below(8), 26), random);
            const Instance instance(maze, m_budget);
            if (findStuck(instance.team(), m_budget).ghosts.empty()) {
                QVERIFY2(sortsLegally(maze, instance.team(), random), written(maze).c_str());
                ++sorted;
            }
        }
        QVERIFY(sorted > leastFinds(20));
    }

    /// The only junctions lie side by side, so the ghosts on the far side reach them only if the ring turns.
    void sortsACrowdOnARingOfAnyLength() {
        Random random(5);
        for (int length = 2; length <= 14; ++length) {
            Grid grid(length + 1, 5);
            forEachCell(grid, [&](Cell cell) {
                const bool isOnRing = cell.row % 3 == 0 || cell.column % length == 0;
                grid.setFloor(cell, cell.row < 4 ? isOnRing : cell.column < 2);
            });
            for (int ghosts = length; ghosts <= std::min(2 * length + 6, 26); ghosts += 2) {
                const GhostMaze maze = withGhosts(grid, ghosts, random);
                QVERIFY2(sortsLegally(maze, Instance(maze, m_budget).team(), random), written(maze).c_str());
            }
        }
    }

    void sortsEachPieceOfFloorByItself() {
        Random random(4);
        const GhostMaze maze = ghostMaze("9 3 6\naB.#cd#eF\n#A##DC#f.\n#b#####E#\n");
        QVERIFY(sortsLegally(maze, Instance(maze, m_budget).team(), random));
    }

    void namesThePlaceThatIsTooTight() {
        const GhostMaze maze = ghostMaze("12 2 3\nabc....CBA..\n##########.#\n");
        const GhostSolution solution = solve(maze);
        QCOMPARE(solution.stuckGhosts, (std::vector{0, 1, 2}));
        QVERIFY(explain(maze, solution)->tightPlace == (std::vector<Cell>{{0, 10}, {0, 11}, {1, 10}}));
        const GhostMaze bare = ghostMaze("4 1 2\naBAb\n");
        QVERIFY(explain(bare, solve(bare))->tightPlace.empty());
    }
};

const bool hasStuckTest = test::addSuite<StuckTest>();

#include "stuck_test.moc"
