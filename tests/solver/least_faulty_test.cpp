#include "core/random.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/wrong_rules.h>

#include <map>

using namespace boomoo;
using namespace boomoo::test;

class LeastFaultyTest : public QObject {
    Q_OBJECT

    using Places = std::pair<Cell, Cell>;
    /// A cost is the ghosts that are not home, and then the meetings and swaps.
    using Cost = std::pair<int, int>;

    /// Tries every pair of moves at every step.
    static Cost leastCost(const GhostMaze& maze, int steps) {
        std::vector<Cell> moves(directions.begin(), directions.end());
        moves.emplace_back();
        std::map<Places, int> faults{{{*maze.ghosts[0].start, *maze.ghosts[1].start}, 0}};
        for (int step = 0; step < steps; ++step) {
            for (const auto& [from, before] : std::exchange(faults, {})) {
                for (std::size_t both = 0; both < moves.size() * moves.size(); ++both) {
                    const Places to(from.first + moves[both / moves.size()],
                                    from.second + moves[both % moves.size()]);
                    if (maze.grid.isFloor(to.first) && maze.grid.isFloor(to.second)) {
                        const int after =
                            before + (to.first == to.second || to == Places(from.second, from.first) ? 1 : 0);
                        int& known = faults.try_emplace(to, after).first->second;
                        known = std::min(known, after);
                    }
                }
            }
        }
        Cost least(3, 0);
        for (const auto& [end, count] : faults) {
            if (end.first != end.second) {
                least = std::min(least, {(end.first != maze.ghosts[0].goal ? 1 : 0) +
                                             (end.second != maze.ghosts[1].goal ? 1 : 0),
                                         count});
            }
        }
        return least;
    }

private slots:
    void noPlanOfTheLengthIsBetter() {
        Random random(1);
        int withCollisions = 0;
        for (int round = 0; round < rounds(150); ++round) {
            const GhostMaze maze = randomCorridorMaze(random, 6, 5, 2);
            const int steps = random.between(0, 9);
            const Plan plan = *leastFaultyPlan(maze, steps);
            QCOMPARE(plan.steps(), steps);
            Cost cost;
            for (const PlanFault& fault : checkPlan(maze, plan)) {
                QVERIFY(fault.kind != PlanFault::Kind::Wall && fault.kind != PlanFault::Kind::Jump);
                ++(fault.kind == PlanFault::Kind::Unfinished ? cost.first : cost.second);
            }
            QVERIFY2(cost == leastCost(maze, steps), written(maze).c_str());
            withCollisions += cost.second > 0 ? 1 : 0;
        }
        QVERIFY(withCollisions > 0);
    }
};

const bool hasLeastFaultyTest = test::addSuite<LeastFaultyTest>();

#include "least_faulty_test.moc"
