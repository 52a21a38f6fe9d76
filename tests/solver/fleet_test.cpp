// Plans of more agents than a maze holds.

#include "core/carving.h"
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/mapf.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

class FleetTest : public QObject {
    Q_OBJECT

    using Kind = PlanFault::Kind;

    static Plan randomWalks(const Grid& grid, int agents, int steps, Random& random) {
        const std::vector<Cell> floor = floorCells(grid);
        Plan plan;
        for (int agent = 0; agent < agents; ++agent) {
            Path& path = plan.paths.emplace_back(1, random.pick(floor));
            while (std::ssize(path) <= steps) {
                const Cell next = path.back() + directions[random.below(4)];
                path.push_back(grid.isFloor(next) ? next : path.back());
            }
        }
        return plan;
    }

    static std::vector<BriefFault> clashesOfEveryPair(const Plan& plan) {
        std::vector<BriefFault> faults;
        for (int step = 0; step <= plan.steps(); ++step) {
            for (int one = 0; one < std::ssize(plan.paths); ++one) {
                for (int other = one + 1; other < std::ssize(plan.paths); ++other) {
                    const Path& a = plan.paths[one];
                    const Path& b = plan.paths[other];
                    if (a[step] == b[step]) {
                        faults.push_back({step, one, other, Kind::SharedCell});
                    } else if (step > 0 && a[step] == b[step - 1] && b[step] == a[step - 1]) {
                        faults.push_back({step, one, other, Kind::Swap});
                    }
                }
            }
        }
        return faults;
    }

    static std::set<std::pair<int, int>> agentsAtFault(const std::vector<BriefFault>& faults) {
        std::set<std::pair<int, int>> all;
        for (const BriefFault& fault : faults) {
            all.insert({{fault.step, fault.agent}, {fault.step, fault.other}});
        }
        return all;
    }

private slots:
    void findsTheClashesThatComparingEveryPairFinds() {
        Random random(1);
        for (int round = 0; round < rounds(200); ++round) {
            const Grid grid = randomGhostMaze(random, 9, 9, 1, 20).grid;
            const int agents = random.between(2, 60);
            const PlanText text = readPlan(writePlan(randomWalks(grid, agents, 12, random)));
            const std::vector<BriefFault> found = findFaults(grid, text.ends, text.plan);
            const std::vector<BriefFault> all = clashesOfEveryPair(text.plan);
            QVERIFY(text.isFleet() ? std::ranges::includes(all, found) : found == all);
            QVERIFY(agentsAtFault(found) == agentsAtFault(all));
        }
    }

    void thePlainBoundIsTheLongestDistance() {
        Random random(2);
        for (int round = 0; round < rounds(200); ++round) {
            const Grid grid = randomGhostMaze(random, 9, 9, 1, 30).grid;
            const Plan plan = randomWalks(grid, 5, 150, random);
            int longest = 0;
            for (const Path& path : plan.paths) {
                longest = std::max(longest, stepsFrom(grid, {path.front()}).at({path.back()}));
            }
            QCOMPARE(plainLowerBound(grid, plan), longest);
        }
    }

    void aFleetTakesItsEndsFromItsScenario() {
        const Fleet fleet = marchingFleet(40, 6);
        const ScenarioText scenario =
            readScenario(fleet.scenario, 40, [&](const std::string&) { return fleet.grid; });
        const auto& map = std::get<GhostMaze>(scenario.mazes.at(0));
        QVERIFY(map.ghosts.empty());
        QVERIFY(checkPlanText(map, readPlan(writePlan(fleet.plan)), {}, scenario.fleet).faults.empty());

        Plan idle = fleet.plan;
        idle.paths[39].back() = idle.paths[39][5];
        const PlanText text = readPlan(writePlan(idle));
        QVERIFY(checkPlanText(map, text).faults.empty());
        const CheckedPlan checked = checkPlanText(map, text, {}, scenario.fleet);
        QCOMPARE(checked.faults.size(), 1U);
        QCOMPARE(checked.fault(0).message, "Agent 39 ends at row 39, column 5, which is not its goal.");
    }

    void everyFaultIsKept() {
        const Fleet fleet = marchingFleet(100, 30);
        const CheckedPlan checked = checkPlanText({Grid(31, 100), {}}, readPlan(writePlan(fleet.plan)));
        QCOMPARE(checked.faults.size(), 100U * 31); // This map is all wall.
    }
};

const bool hasFleetTest = test::addSuite<FleetTest>();

#include "fleet_test.moc"
