#include "support/driver.h"
#include "support/suites.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace boomoo;
using namespace boomoo::test;

namespace {

constexpr std::string_view roomText = "7 4 1\n"
                                      ".......\n"
                                      ".a#....\n"
                                      ".A.....\n"
                                      ".......\n";

std::string cleaned(std::string_view text) {
    return written(readMazes(text).mazes.front());
}

} // namespace

class SelectionTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    static void selectTheGhost(Driver& driver) {
        driver.press("Ctrl+1 S");
        driver.drag({{1, 1}, {2, 2}});
    }

private slots:
    void init() { m_home.emplace(); }

    void aDragMovesWallsAndPiecesAsOneStep() {
        Driver driver(file(roomText));
        selectTheGhost(driver);
        QVERIFY(!driver.document().isModified());
        driver.drag({{1, 1}, {0, 2}, {2, 40}});
        QCOMPARE(driver.mazeText(), cleaned("7 4 1\n.......\n.......\n.....a#\n.....A.\n"));
        driver.press("Ctrl+Z");
        QCOMPARE(driver.mazeText(), cleaned(roomText));
    }

    void keysSelectAndMoveAndWhatWasCoveredComesBack() {
        Driver driver(file("5 3 1\n.....\n.aA#.\n.....\n"));
        driver.press("Ctrl+1 S");
        driver.hover({1, 1});
        driver.press("Space Right Space Right");
        QCOMPARE(driver.mazeText(), cleaned("5 3 1\n.....\n..aA.\n.....\n"));
        driver.press("Up Esc Down");
        QCOMPARE(driver.mazeText(), cleaned("5 3 1\n..aA.\n...#.\n.....\n"));
    }

    void commandsActOnTheSelection_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("result");
        QTest::newRow("flip sideways") << "Ctrl+F" << "7 4 1|.......|.#a....|..A....|.......";
        QTest::newRow("flip over") << "Ctrl+Shift+F" << "7 4 1|.......|.A.....|.a#....|.......";
        QTest::newRow("rotate") << "Ctrl+R" << "7 4 1|.......|.Aa....|..#....|.......";
        QTest::newRow("delete") << "Del" << "7 4 0|.......|.......|.......|.......";
        QTest::newRow("cut") << "Ctrl+X" << "7 4 0|.......|.......|.......|.......";
        QTest::newRow("cut and paste")
            << "Ctrl+X Right Right Ctrl+V" << "7 4 1|.......|.......|....a#.|....A..";
        QTest::newRow("a copy gets a new letter")
            << "Ctrl+C Esc Right Right Ctrl+V" << "7 4 2|.......|.a#....|.A..b#.|....B..";
    }

    void commandsActOnTheSelection() {
        QFETCH(QString, keys);
        QFETCH(QString, result);
        Driver driver(file(roomText));
        selectTheGhost(driver);
        driver.press(keys);
        QCOMPARE(driver.mazeText(), cleaned(result.replace('|', '\n').toStdString()));
        driver.press(QString("Ctrl+Z ").repeated(driver.document().history().index()).trimmed());
        QCOMPARE(driver.mazeText(), cleaned(roomText));
    }

    void aBlockGoesIntoAnotherMaze() {
        Driver driver(file(std::string(roomText) + "3 3 0\n...\n...\n...\n"));
        selectTheGhost(driver);
        driver.press("Ctrl+C PgDown");
        driver.hover({0, 1});
        driver.press("Ctrl+V");
        QCOMPARE(driver.mazeText(), cleaned("3 3 1\n.a#\n.A.\n...\n"));
        QCOMPARE(driver.document().count(), 2);
    }

    void papersAreCopiedAndTheOneCowMoves() {
        Driver driver(file(ringText));
        driver.press("Ctrl+1 S");
        driver.drag({{1, 1}, {1, 2}});
        driver.press("Ctrl+C");
        driver.hover({2, 1});
        driver.press("Ctrl+V");
        QCOMPARE(driver.mazeText(), "5\n###############\n###...M11O12###\n###BBBM11O13###\n###O22...M33###\n"
                                    "###############\n");
    }

    void withNothingSelectedWholeMazesAreCopiedAndPasted() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+1 S Ctrl+C Ctrl+V");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), pocketText);
        QTRY_COMPARE(driver.document().count(), 2);
        QCOMPARE(driver.mazeText(), pocketText);
    }

    void aSolidMazeIsCarved() {
        Driver driver;
        driver.press("Ctrl+N 4 Tab 3");
        driver.click("startWall");
        driver.click("ok");
        driver.drag({{1, 1}, {1, 2}});
        QCOMPARE(driver.mazeText(), "4 3 0\n####\n#  #\n####\n0 0 0\n");
    }
};

const bool hasSelectionTest = test::addSuite<SelectionTest>();

#include "selection_test.moc"
