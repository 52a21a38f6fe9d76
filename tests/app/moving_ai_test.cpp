// The window with the files of path-finding research: maps, scenarios and other solvers' plans.

#include "support/driver.h"
#include "support/suites.h"
#include "system/load.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace boomoo;
using namespace boomoo::test;

class MovingAiTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view roomMap = "type octile\nheight 2\nwidth 4\nmap\n....\n.E..\n";
    static constexpr std::string_view roomScenario =
        "version 1\n0 room.map 4 2 0 0 2 0 0\n0 room.map 4 2 0 1 1 1 0\n0 room.map 4 2 3 1 3 0 0\n";
    static constexpr std::string_view planOfOne = "0:(0,0),\n1:(1,0),\n2:(2,0),\n";
    static constexpr std::string_view planOfTwo = "Agent 0: (0,0)->(0,1)->(0,2)->\nAgent 1: (1,0)->(1,1)->\n";

    std::optional<Home> m_home;

    QString file(std::string_view text, const QString& name = "maze.txt") const {
        return m_home->write(name, text);
    }

    static int ghostsIn(const Driver& driver) {
        return driver.document().isOpen()
                   ? static_cast<int>(std::get<GhostMaze>(*driver.document().maze()).ghosts.size())
                   : -1;
    }

private slots:
    void init() { m_home.emplace(); }

    void tooManyAgentsAreRefusedAndNotTurnedIntoFewer() {
        Random random(1);
        Driver driver(file(written(randomGhostMaze(random, 12, 12, 26, 0))));
        driver.choose("exportScenario");
        driver.chooseFile(m_home->path("all.scen"));
        driver.window().open(m_home->path("all.scen"));
        QTRY_VERIFY(driver.shown("ghosts"));
        driver.press("5 0 Return");
        QCOMPARE(driver.text("ghosts"), "50");
        QCOMPARE(driver.text("error"), "Ghosts: choose a number from 1 to 26.");
    }

    void aMazeGoesOutAndComesBackAsAScenario() {
        Driver driver(file(pocketText));
        file("precious", "pair.map");
        driver.choose("exportScenario");
        driver.chooseFile(m_home->path("pair.scen"));
        QCOMPARE(m_home->read("pair.map"), "precious");
        driver.click("replace");
        driver.window().open(m_home->path("pair.scen"));
        QTRY_VERIFY(driver.shown("ghosts"));
        driver.press("1 Return");
        QTRY_COMPARE(driver.awaitText("headline"), "5 steps");
        QVERIFY(driver.document().origin().keepOriginal);
        QCOMPARE(boomoo::system::loadMazes(m_home->path("pair.scen").toStdString()).content.mazes,
                 readMazes(pocketText).mazes);
    }

    void reviewsPlans() {
        Driver driver(file(pocketText));
        driver.settle();
        const auto review = [&](const QString& path) {
            driver.press("Ctrl+Shift+O");
            driver.chooseFile(path);
        };
        driver.choose("exportPlan");
        driver.chooseFile(m_home->path("best.plan"));
        review(m_home->path("best.plan"));
        QTRY_COMPARE(driver.awaitText("planVerdict"),
                     "This plan is legal, with 7 steps. No plan is shorter.");

        review(file("0:(1,1),(7,1),\n1:(1,0),(7,1),\n2:(6,1),(7,1),\n", "bad.plan"));
        QTRY_COMPARE(driver.awaitText("planVerdict"), "This plan has 3 faults. Click one to see it.");
        driver.clickRow("faults", 0);
        QCOMPARE(driver.text("position"), "Step 1 of 2");

        // The jump in step 2 leaves no trail.
        driver.press("End");
        QCOMPARE(driver.picture().pixel(
                     driver.canvas().mapFrom(&driver.window(), driver.pointOf({0, 3}) + QPoint(0, 12))),
                 driver.window().bench().theme.wall.rgb());

        review(file("0:(1,1),\n", "one.plan"));
        QTRY_COMPARE(driver.awaitText("planVerdict"),
                     "one.plan: " + worded(Fact::Id::PlanGhostCount, {1, 2}));
        driver.click("closePlan");
        QCOMPARE(driver.text("position"), "Step 0 of 7");
    }

    void aMapHearsOfNoContestRules() {
        Driver driver(file(roomMap, "room.map"));
        driver.settle();
        QCOMPARE(driver.find<QListView>("problems").model()->rowCount(), 1); // It has no ghost.
        Driver own(file("4 2 0\n....\n....\n"));
        own.settle();
        QVERIFY(own.find<QListView>("problems").model()->rowCount() > 1);
    }

    void aPlanSetsTheAgentsAndFollowsItsFile_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("a bare map") << "room.map";
        QTest::newRow("a scenario") << "room.scen";
    }

    void aPlanSetsTheAgentsAndFollowsItsFile() {
        QFETCH(QString, name);
        file(roomMap, "room.map");
        file(roomScenario, "room.scen");
        Driver driver;
        driver.window().open(file(planOfOne, "out.txt"));
        driver.awaitText("fileNameEdit");
        driver.chooseFile(m_home->path(name));
        QTRY_COMPARE(driver.awaitText("planCosts"), "2 steps · sum of costs 2");
        QCOMPARE(ghostsIn(driver), 1);
        QVERIFY(driver.shown("headline") == nullptr && driver.shown("errorNotice") == nullptr);

        file(planOfTwo, "out.txt");
        QTRY_COMPARE(driver.awaitText("planCosts"), "2 steps · sum of costs 3");
        QCOMPARE(ghostsIn(driver), 2);
        QVERIFY(!driver.document().isModified());

        file("Agent 0: (0,0)->(0,", "out.txt");
        QTRY_VERIFY(driver.awaitText("planVerdict").startsWith("out.txt, line 1, column 20"));
        file(planOfTwo, "out.txt");
        QTRY_COMPARE(driver.awaitText("planVerdict"),
                     "This plan is legal, with 2 steps. No plan is shorter.");
    }

    void aPastedPlanGivesAnEditedMapItsGhosts() {
        Driver driver(file(roomMap, "room.map"));
        driver.clickCell({1, 3});
        QGuiApplication::clipboard()->setText(planOfTwo.data());
        driver.press("Ctrl+V");
        QTRY_COMPARE(driver.awaitText("planCosts"), "2 steps · sum of costs 3");
        QVERIFY(!gridOf(*driver.document().maze()).isFloor({1, 3}));
        driver.press("Ctrl+Z");
        QCOMPARE(ghostsIn(driver), 0);
    }

    void swappedAxesAreNamedInPlaceOfFaults() {
        Driver driver(file("4 1 1\n.a.A\n"));
        driver.drop(file("0:(0,1),\n1:(0,2),\n2:(0,3),\n", "a.plan"));
        QTRY_COMPARE(driver.awaitText("planVerdict"), worded(Fact::Id::PlanSwapsAxes));
        QVERIFY(driver.shown("faults") == nullptr && !driver.document().isModified());
    }

    void aMapOpenedAsAPlanLeavesThePlanOpen() {
        Driver driver(file(roomMap, "room.map"));
        driver.drop(file(planOfTwo, "a.plan"));
        QTRY_COMPARE(driver.awaitText("planCosts"), "2 steps · sum of costs 3");
        driver.press("Ctrl+Shift+O");
        driver.chooseFile(m_home->path("room.map"));
        QVERIFY(driver.awaitText("errorNotice").contains(worded(Fact::Id::MapIsNoPlan)));
        QCOMPARE(driver.text("planCosts"), "2 steps · sum of costs 3");
    }

    void aFleetPlaysOverItsScenario() {
        Fleet fleet = marchingFleet(30, 20);
        file(writeMap(fleet.grid), "open.map");
        Driver driver;
        driver.window().open(file(writePlan(fleet.plan), "out.txt"));
        driver.awaitText("fileNameEdit");
        driver.chooseFile(file(fleet.scenario, "open.scen"));
        QTRY_COMPARE(driver.awaitText("planVerdict"),
                     "This plan is legal, with 20 steps. No plan is shorter.");
        driver.press("End");
        driver.clickCell({27, 20});
        QCOMPARE(driver.text("agent"), "27");

        // Only the scenario tells that this agent is not on its goal.
        fleet.plan.paths[29].back() = {29, 19};
        file(writePlan(fleet.plan), "out.txt");
        QTRY_COMPARE(driver.awaitText("planVerdict"), "This plan has 1 fault. Click one to see it.");
        driver.clickRow("faults", 0);
        QCOMPARE(driver.text("agent"), "29");
        QCOMPARE(driver.text("position"), "Step 20 of 20");
        driver.click("closePlan");
        QTRY_VERIFY(driver.shown("agent") == nullptr);
        QVERIFY(!driver.document().isModified());
    }

    void theLastOfManyFaultsCanBeReached() {
        Driver driver(file(writeMap(Grid(36, 30)), "walls.map"));
        driver.drop(file(writePlan(marchingFleet(30, 35).plan), "a.plan"));
        QTRY_COMPARE(driver.awaitText("planVerdict"), "This plan has 1,080 faults. Click one to see it.");
        driver.click("laterFaults");
        driver.click("laterFaults");
        QVERIFY(driver.shown("laterFaults") == nullptr && driver.shown("earlierFaults") != nullptr);
        driver.clickRow("faults", 79);
        QCOMPARE(driver.text("position"), "Step 35 of 35");
        QCOMPARE(driver.text("agent"), "29");
    }

    void theCowTakesNoPlan() {
        Driver driver(file(ringText));
        driver.window().open(file(planOfOne, "a.plan"));
        QVERIFY(driver.awaitText("errorNotice").startsWith("a.plan is a plan for ghosts"));
        QCOMPARE(driver.mazeText(), ringText);
    }

    void asksWhereAMissingMapIs() {
        const QString map = file(roomMap, "elsewhere.map");
        Driver driver(file(roomScenario, "room.scen"));
        driver.awaitText("ghosts");
        driver.press("2 Return");
        QVERIFY(driver.awaitText("errorNotice").contains("room.map"));
        driver.chooseFile(map);
        QTRY_COMPARE(ghostsIn(driver), 2);
        driver.window().open(file(planOfOne, "a.plan"));
        QTRY_COMPARE(ghostsIn(driver), 1);
        QVERIFY(driver.shown("errorNotice") == nullptr);
    }
};

const bool hasMovingAiTest = test::addSuite<MovingAiTest>();

#include "moving_ai_test.moc"
