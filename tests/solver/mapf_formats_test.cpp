#include "support/mazes.h"
#include "support/suites.h"

#include <boomoo/experimental/mapf.h>

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

using Id = Fact::Id;

namespace {

constexpr std::string_view mapText = "type octile\nheight 2\nwidth 4\nmap\n.G@S\nT..E\n";

ScenarioText readAgents(const std::string& text, int ghosts = 0) {
    return readScenario(text, ghosts, [](const std::string&) { return readMap(mapText).grid; });
}

bool isRefused(const std::optional<Diagnostic>& error, int line, int column, const Fact& fact) {
    return error && error->line == line && error->column == column && error->fact == fact;
}

} // namespace

class MapfFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void aMapAloneIsAMazeWithNoGhosts() {
        const ReadResult result = readMazes(mapText);
        QCOMPARE(written(result.mazes.at(0)), "4 2 0\n. #.\n#  .\n0 0 0\n");
        QVERIFY(result.skippedText);
    }

    void readsAgentsWithXAsTheColumn() {
        for (const char* text :
             {"version 1\n7\tm.map\t4\t2\t3\t0\t1\t1\t3.5\n0\tm.map\t4\t2\t0\t0\t2\t1\t1\n",
              "version 1.0\r\n7 m.map 4 2 3 0 1 1 3.5\r\n\r\nbroken, but not taken",
              "7  m.map  4 2\t3 0 1 1 3.5"}) {
            QCOMPARE(readMazes(text).error->fact.id, Id::IsScenario);
            QCOMPARE(std::get<GhostMaze>(readAgents(text, 1).mazes.at(0)).ghosts,
                     (std::vector{Ghost{'a', Cell{0, 3}, Cell{1, 1}}}));
        }
        QVERIFY(!readMazes("version 2 of my maze\n" + std::string(pocketText)).error);
    }

    void writesWhatOtherToolsRead() {
        const GhostMaze maze = ghostMaze("3 2 1\n#a.\n.#A");
        QCOMPARE(writeMap(maze.grid), "type octile\nheight 2\nwidth 3\nmap\n@..\n.@.\n");
        QCOMPARE(writeScenario(maze, "m.map"), "version 1\n0\tm.map\t3\t2\t1\t0\t2\t1\t0\n");
        QCOMPARE(writePlan(*solve(maze).plan), "0:(1,0),\n1:(2,0),\n2:(2,1),\n");
    }

    void namesWhatIsWrongWithAScenario() {
        const std::string good = "0 m.map 4 2 0 0 1 1 0\n";
        QVERIFY(isRefused(readAgents(good + "0 m.map 4 2 1 3 1 2 0").error, 2, 13,
                          {Id::AgentSwapped, {2}, {{3, 1}}}));
        // Only this one cell would fit with x and y swapped, so the map may as well be the wrong one.
        QVERIFY(isRefused(readAgents(good + "0 m.map 4 2 1 3 2 1 0").error, 2, 13,
                          {Id::AgentOffMap, {2}, {{3, 1}}}));
        QVERIFY(
            isRefused(readAgents("0 m.map 4 2 0 0 2 0 0").error, 1, 17, {Id::AgentOnWall, {1}, {{0, 2}}}));
        QVERIFY(isRefused(readAgents(good + good).error, 2, 13, {Id::AgentsShareCell, {2, 1}, {{0, 0}}}));
        QVERIFY(isRefused(readAgents(good, 2).error, 0, 0, {Id::TooFewAgents, {1, 2}}));
        QVERIFY(isRefused(readAgents("0 m.map 32 32 9 9 1 1 0").error, 1, 9,
                          {Id::WrongMap, {4, 2}, {}, "m.map"}));
        const auto noMap = [](const std::string&) { return std::nullopt; };
        QVERIFY(isRefused(readScenario(good, 0, noMap).error, 1, 3, {Id::MapMissing, {}, {}, "m.map"}));
        QVERIFY(isRefused(readMap("type octile\nheight 1\nwidth 2\nmap\n.x").error, 5, 2,
                          {Id::UnknownMapCell, {}, {}, "x"}));
        QVERIFY(isRefused(readMazes("type octile\nheight 99999\nwidth 2\nmap\n").error, 2, 8,
                          {Id::HeightOutOfRange, {2048}, {}, "99999"}));
    }

    void readsPlansInTheirUsualForms() {
        const Plan plan{{{{2, 1}, {2, 2}}, {{0, 0}, {0, 0}}}};
        QCOMPARE(readPlan("0:(1,2),(0,0),\n1:(2,2),(0,0),\n").plan, plan);
        QCOMPARE(readPlan("starts=(1,2),(0,0),\nsolution=\n0:(1,2,X_PLUS),(0,0,Y_MINUS)\r\n1: (2, 2), (0, 0)")
                     .plan,
                 plan);
        QVERIFY(isRefused(readPlan("0:(1,2),\n2:(1,2),").error, 2, 1, {Id::StepOutOfOrder, {2, 1}}));
        QVERIFY(isRefused(readPlan("0:(1,2),\n1:(1,2),(3,4)").error, 2, 1, {Id::StepSizeDiffers, {2, 1}}));
        QVERIFY(isRefused(readPlan("0:(1;2),").error, 1, 5, {Id::StepWantsCharacter, {}, {}, ","}));
    }

    void readsAPlanByAgentAndPadsShortPaths() {
        const PlanText text = readPlan("Agent 0: (2,1)->(2,2)->\r\n\r\nAgent 1:(0,0)");
        QCOMPARE(text.plan, (Plan{{{{2, 1}, {2, 2}}, {{0, 0}, {0, 0}}}}));
        QCOMPARE(text.lineOf({.step = 0, .ghosts = {1}}), 3);
        QVERIFY(isRefused(readPlan("Agent 0: (1,2)->\nAgent 2: (1,3)->").error, 2, 1,
                          {Id::AgentOutOfOrder, {2, 1}}));
        QVERIFY(
            isRefused(readPlan("Agent 0: (1,2),(1,3)").error, 1, 15, {Id::StepWantsCharacter, {}, {}, "->"}));
        std::string crowd;
        for (int agent = 0; agent <= maxAgents; ++agent) {
            crowd.append("Agent ").append(std::to_string(agent)).append(": (0,0)->\n");
        }
        QVERIFY(isRefused(readPlan(crowd).error, 10'001, 1, {Id::StepPastLimit, {10'000}}));
        QVERIFY(isRefused(readPlan(mapText).error, 1, 1, {Id::MapIsNoPlan}));
    }

    void tellsAPlanFromMazesAndFromOtherKindsOfPlan() {
        for (const char* plan :
             {"0:(1,2),", "agents=1\nsolution=\n0:(1,2),", "solved=0\nsolution=", "Agent 0: (1,2)->"}) {
            QCOMPARE(readMazes(plan).error->fact.id, Id::IsPlan);
        }
        QVERIFY(!readMazes("0:(1,1),(7,1),\n\n" + std::string(pocketText)).error);
        for (const char* other :
             {"schedule:\n  agent0:\n    - x: 0", "Agent 0: 12->13->", "{\"paths\": []}"}) {
            QVERIFY(isRefused(readPlan(other).error, 1, 1, {Id::UnknownPlanForm}));
        }
    }

    void aBareMapGetsItsGhostsFromThePlan() {
        const GhostMaze map{readMap(mapText).grid, {}};
        const std::string steps = "0:(0,0),(3,0),\n1:(1,0),(3,1),\n";
        const CheckedPlan plain = checkPlanText(map, readPlan(steps));
        QVERIFY(!plain.error && plain.faults.empty() && !plain.isSwapped);
        QCOMPARE(plain.maze.ghosts,
                 (std::vector<Ghost>{{'a', Cell{0, 0}, Cell{0, 1}}, {'b', Cell{0, 3}, Cell{1, 3}}}));
        const CheckedPlan cutShort = checkPlanText(map, readPlan("goals=(1,1),(3,1),\n" + steps));
        QCOMPARE(cutShort.faults.size(), 1U);
        QCOMPARE(cutShort.faults[0].kind, PlanFault::Kind::Unfinished);
        QCOMPARE(checkPlanText(map, readPlan("starts=(1,0),(3,0),\n" + steps)).faults.at(0).kind,
                 PlanFault::Kind::WrongStart);
        QVERIFY(isRefused(checkPlanText(map, readPlan("0:(2,0),")).error, 0, 0,
                          {Id::AgentOnWall, {1}, {{0, 2}}}));
        QVERIFY(isRefused(checkPlanText(map, readPlan("0:(0,0),(1,0),\n1:(1,0),(1,0),")).error, 0, 0,
                          {Id::AgentsShareCell, {2, 1}, {{0, 1}}}));
        // A maze with ghosts of its own does not need the header.
        const PlanText badHeader = readPlan("goals=(1,1),\n" + steps);
        QVERIFY(isRefused(checkPlanText(map, badHeader).error, 1, 1, {Id::StepSizeDiffers, {1, 2}}));
        QVERIFY(!checkPlanText(plain.maze, badHeader).error);
    }

    void seesThatXAndYAreSwappedOnlyIfThePlanIsThenLegal() {
        const GhostMaze maze = ghostMaze("3 1 1\na.A");
        const PlanText text = readPlan("0:(0,0),\n1:(0,1),\n2:(0,2),");
        const CheckedPlan swapped = checkPlanText(maze, text);
        QVERIFY(swapped.isSwapped && swapped.faults.empty());
        QCOMPARE(swapped.plan, solve(maze).plan);
        // A bare map has no start or goal that would tell swapped axes from the wrong map.
        const CheckedPlan elsewhere = checkPlanText({maze.grid, {}}, text);
        QVERIFY(!elsewhere.isSwapped && isRefused(elsewhere.error, 0, 0, {Id::AgentOffMap, {1}, {{2, 0}}}));
        const CheckedPlan jumping = checkPlanText(maze, readPlan("0:(0,0),\n1:(0,2),"));
        QVERIFY(!jumping.isSwapped && !jumping.faults.empty());
    }

    void theSumOfCostsCountsUntilEachLastMove() {
        const Cell home{0, 0};
        const Cell away{0, 1};
        QCOMPARE(sumOfCosts({{{home, home, home, home}, {away, away, home, home}, {home, away, away, home}}}),
                 0 + 2 + 3);
    }
};

const bool hasMapfFormatsTest = test::addSuite<MapfFormatsTest>();

#include "mapf_formats_test.moc"
