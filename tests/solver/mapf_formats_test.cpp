#include "formats/movingai_map.h"
#include "formats/plan_text.h"
#include "formats/scenario.h"
#include "support/mazes.h"

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

namespace {

constexpr std::string_view mapText = "type octile\nheight 2\nwidth 4\nmap\n.G@S\nT...\n";

ReadResult readScenario(const std::string& text, int ghosts = 0, std::string_view map = mapText) {
    return scenario::read(text, ghosts, [map](const std::string&) { return FileBytes{std::string(map)}; });
}

std::string placed(const std::optional<Diagnostic>& error) {
    return error ? placeIn("", *error) + error->message : "no error";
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
            QVERIFY(scenario::countAgents(text));
            QCOMPARE(std::get<GhostMaze>(readScenario(text, 1).mazes.at(0)).ghosts,
                     (std::vector{Ghost{'a', Cell{0, 3}, Cell{1, 1}}}));
        }
        QVERIFY(!scenario::countAgents("version 2 of my maze\n" + std::string(pocketText)));
    }

    void writesWhatOtherToolsRead() {
        const GhostMaze maze = ghostMaze("3 2 1\n#a.\n.#A");
        QCOMPARE(movingai_map::write(maze.grid), "type octile\nheight 2\nwidth 3\nmap\n@..\n.@.\n");
        QCOMPARE(scenario::write(maze, "m.map"), "version 1\n0\tm.map\t3\t2\t1\t0\t2\t1\t0\n");
        QCOMPARE(writePlan(*solve(maze).plan), "0:(1,0),\n1:(2,0),\n2:(2,1),\n");
    }

    void namesWhatIsWrongWithAScenario() {
        const std::string good = "0 m.map 4 2 0 0 1 1 0\n";
        QCOMPARE(placed(readScenario(good + "0 m.map 4 2 1 3 2 1 0").error),
                 ":2:13: agent 2 starts at x 1, y 3, off the map; it would fit with x and y swapped (x is "
                 "the column)");
        QCOMPARE(placed(readScenario("0 m.map 4 2 0 0 2 0 0").error),
                 ":1:17: agent 1 has its goal at x 2, y 0, on a wall");
        QVERIFY(placed(readScenario(good + good).error).ends_with("as agent 1 already does"));
        QCOMPARE(placed(readScenario(good, 2).error), ": the scenario has 1 agent, not 2");
        QVERIFY(placed(readScenario(good, 1, "type octile\nheight 1\nwidth 2\nmap\n.x").error)
                    .find("m.map:5:2: 'x'") != std::string::npos);
        QVERIFY(placed(scenario::read(good, 0, scenario::mapsNear("nowhere")).error)
                    .ends_with(toUtf8(std::filesystem::path("nowhere") / "m.map")));
        QVERIFY(placed(readMazes("type octile\nheight 99999\nwidth 2\nmap\n").error).ends_with("1 to 2,048"));
    }

    void readsPlansInTheirUsualForms() {
        const Plan plan{{{{2, 1}, {2, 2}}, {{0, 0}, {0, 0}}}};
        QCOMPARE(readPlan("0:(1,2),(0,0),\n1:(2,2),(0,0),\n").plan, plan);
        QCOMPARE(readPlan("starts=(1,2),(0,0),\nsolution=\n0:(1,2,X_PLUS),(0,0,Y_MINUS)\r\n1: (2, 2), (0, 0)")
                     .plan,
                 plan);
        QCOMPARE(placed(readPlan("0:(1,2),\n2:(1,2),").error), ":2:1: this is step 2, but step 1 comes next");
        QCOMPARE(placed(readPlan("0:(1,2),\n1:(1,2),(3,4)").error),
                 ":2:1: this step places 2 ghosts, but step 0 places 1");
        QVERIFY(placed(readPlan("0:(1;2),").error).starts_with(":1:5: there is ';' where ','"));
    }
};

QTEST_APPLESS_MAIN(MapfFormatsTest)
#include "mapf_formats_test.moc"
