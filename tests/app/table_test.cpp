// These tests cover the table of states beside the maze, and the story of a plan.
#include "puzzles/ghosts/states/table_diagram.h"
#include "support/brute_force.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QComboBox>
#include <QListWidget>

using namespace boomoo;
using namespace boomoo::test;

class TableTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    static const app::TableDiagram& table(const Driver& driver) {
        return driver.diagram<app::TableDiagram>();
    }
    static Places pose(const Driver& driver) { return table(driver).poseAt(driver.playback().time()); }
    static QString mark(const Driver& driver) { return table(driver).describeMark(driver.playback().time()); }

    static int depthAt(const Driver& driver, const Places& places) {
        const auto [row, column] = table(driver).squareOf(places);
        return table(driver)
            .squaresAt(driver.playback().time())
            .at(row * table(driver).bounds().width() + column)
            .depths[0];
    }

private slots:
    void init() { m_home.emplace(); }

    void showsTheTrueDistancesInEveryMode() {
        const GhostMaze maze = ghostMaze(pocketText);
        Driver driver(file(pocketText));
        for (const char* keys : {"Ctrl+B", "Ctrl+3", "Ctrl+4 Ctrl+B"}) {
            driver.press(keys);
            driver.settle();
            driver.press("End");
            for (const auto& [places, steps] : stepsFrom(maze.grid, startsOf(maze))) {
                QVERIFY(depthAt(driver, places) == steps ||
                        (driver.actions().searchMode->isChecked() && steps >= 7 && places != goalsOf(maze)));
            }
        }
    }

    void theWaveNeverReachesAnImpossibleGoal() {
        Driver driver(file("6 1 2\naB..Ab"));
        driver.press("Ctrl+3");
        driver.settle();
        driver.press("End");
        QCOMPARE(driver.text("headline"), "Impossible");
        for (int a = 0; a < 6; ++a) {
            for (int b = 0; b < 6; ++b) {
                QCOMPARE(depthAt(driver, {{0, a}, {0, b}}) >= 0, a < b);
            }
        }
    }

    void pointingPosesTheGhostsAndDraggingMovesTheMark() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+3");
        const QImage start = driver.picture();
        driver.hoverDiagram({4.5, 2.5});
        QCOMPARE(pose(driver), (Places{{2, 4}, {1, 3}}));
        QCOMPARE(mark(driver), "[4][2]: not reached");
        QVERIFY(driver.picture() != start);
        driver.hover({0, 0});
        QCOMPARE(driver.picture(), start);

        driver.drag({{1, 1}, {1, 3}});
        driver.drag({{1, 7}, {1, 3}});
        QCOMPARE(mark(driver), "[2][2]: both on one cell");
        driver.clickDiagram({2.5, 5.5});
        QCOMPARE(driver.text("headline"), "Expanding [2][5]");
        QCOMPARE(mark(driver), "[2][5]: 2 steps from the start");
    }

    void eachPaneHasItsOwnZoom() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+3");
        driver.settle();
        const auto sizes = [&driver] {
            return std::pair(driver.canvas().camera().cellPixels(),
                             driver.canvas().camera(app::Canvas::DiagramPane).cellPixels());
        };
        driver.hoverDiagram({1, 1});
        const auto before = sizes();
        driver.press("Ctrl+=");
        QVERIFY(sizes().first == before.first && sizes().second > before.second);
        driver.press("Ctrl+0");
        QCOMPARE(sizes(), before);
    }

    void showsAPairOfThree() {
        const GhostMaze maze = ghostMaze("6 2 3\nabcCBA\n#.##.#");
        const std::map<Places, int> truth = stepsFrom(maze.grid, startsOf(maze));
        Driver driver(file(written(maze)));
        driver.press("Ctrl+3");
        driver.settle();
        driver.find("rowGhost").setFocus();
        driver.press("Down");
        driver.canvas().setFocus();
        driver.press("L Right Right Right Right");
        driver.settle();
        std::map<std::pair<Cell, Cell>, int> least;
        for (const auto& [places, steps] : truth) {
            int& known = least.try_emplace({places[0], places[2]}, steps).first->second;
            known = std::min(known, steps);
        }
        for (const auto& [pair, steps] : least) {
            QCOMPARE(depthAt(driver, {pair.first, {}, pair.second}), steps <= 4 ? steps : -1);
        }

        driver.click("fixOthers");
        driver.drag({{0, 1}, {1, 1}});
        for (const auto& [places, steps] : truth) {
            QVERIFY(places[1] != (Cell{1, 1}) || depthAt(driver, places) == (steps <= 4 ? steps : -1));
        }
    }

    void watchFollowsThePlanAndRemembersTheTable() {
        {
            Driver driver(file(pocketText));
            driver.settle();
            driver.click("showStates");
            driver.settle();
            driver.clickDiagram({6.5, 1.5});
            QCOMPARE(driver.playback().step(), 7);
        }
        Driver driver(file(pocketText));
        driver.settle();
        driver.press("End");
        QCOMPARE(mark(driver), "[6][1]: 7 steps from the start");
        driver.press("Ctrl+H");
        QVERIFY(table(driver).squaresAt(0).empty());
    }

    void aClickInPlayAimsBothGhosts() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+4 Ctrl+B");
        driver.settle();
        driver.clickDiagram({3.5, 6.5});
        QCOMPARE(driver.text("toast"), "That state is more than one step away.");
        driver.clickDiagram({1.5, 6.5});
        driver.press("Return");
        driver.settle();
        QCOMPARE(pose(driver), (Places{{1, 2}, {1, 6}}));
    }

    void aLineOfTheStoryPlaysItsSteps() {
        Driver driver(file("9 2 2\naB.....Ab\n##.######"));
        driver.settle();
        const auto& story = driver.find<QListWidget>("storyLines");
        QCOMPARE(story.item(0)->text(), "Steps 3–7: a waits in the siding so that b can pass.");
        QCOMPARE(story.item(1)->text(), "Steps 8–12: all go straight home, and a arrives last.");
        QVERIFY(driver.text("why").contains(
            "7 steps. To get past the others it goes 1 step the wrong way, and as many "
            "back. It waits for 3 steps."));
        driver.clickRow("storyLines", 0);
        QVERIFY(driver.playback().isPlaying());
        driver.settle();
        QCOMPARE(driver.playback().step(), 7);
        driver.press("End");
        QCOMPARE(story.currentRow(), 1);
    }

    void theLinkIsAboutTheGhostsThatAreNamed() {
        // b and c would be the first to collide, but they can pass at no cost.
        Driver driver(file("9 5 4\naD.....Ad\n#.#######\n#########\nb.c######\nC.B######"));
        driver.settle();
        QVERIFY(driver.text("why").contains("Ghosts a and d would need as long"));
        QCOMPARE(driver.text("collisionLink"), "Show where a and d collide");
        driver.click("collisionLink");
        QVERIFY(driver.text("why").startsWith("Here only a and d are shown"));
    }
};

const bool hasTableTest = test::addSuite<TableTest>();

#include "table_test.moc"
