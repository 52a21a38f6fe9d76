// These tests cover the list of mazes, and files that are opened together.

#include "kit/painted_list.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>

using namespace boomoo;
using namespace boomoo::test;

class MazeListTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString threeMazes() const { return m_home->write("three.txt", "2 1 1\naA\n3 1 1\na.A\n4 1 1\na..A\n"); }

    static QStringList rows(const Driver& driver) {
        const QAbstractItemModel& model = *driver.find<QListView>("mazeList").model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row) {
            texts << model.index(row, 0).data().toString();
        }
        return texts;
    }

    static QRect placeOf(const Driver& driver, int row) {
        const auto& list = driver.find<QListView>("mazeList");
        return list.visualRect(list.model()->index(row, 0));
    }

private slots:
    void init() { m_home.emplace(); }

    void theListShowsOnlyWithSeveralMazes() {
        Driver driver(m_home->write("one.txt", pocketText));
        QVERIFY(!driver.shown("mazeList"));
        driver.press("Ctrl+D");
        QCOMPARE(driver.text("mazeCount"), "2 MAZES");
        driver.press("Ctrl+Z");
        QVERIFY(!driver.shown("mazeList"));
    }

    void theCompactFormIsRemembered() {
        {
            Driver driver(threeMazes());
            QVERIFY(placeOf(driver, 0).height() > 100);
            driver.click("compactList");
            QVERIFY(placeOf(driver, 0).height() < 40);
        }
        const Driver driver(threeMazes());
        QVERIFY(placeOf(driver, 0).height() < 40);
    }

    void aDragMovesAMaze() {
        Driver driver(threeMazes());
        driver.click("compactList");
        QWidget* list = driver.find<QListView>("mazeList").viewport();
        QTest::mousePress(list, Qt::LeftButton, {}, placeOf(driver, 2).center());
        QTest::mouseMove(list, placeOf(driver, 0).center());
        QTest::mouseRelease(list, Qt::LeftButton, {}, placeOf(driver, 0).center());
        driver.settle();
        QCOMPARE(rows(driver), (QStringList{"Maze 1: 3 steps", "Maze 2: 1 step", "Maze 3: 2 steps"}));
        QCOMPARE(driver.document().selected(), 0);
        driver.press("Ctrl+Z");
        QVERIFY(!driver.document().isModified());
    }

    void theContextMenuActsOnItsMaze() {
        Driver driver(threeMazes());
        QWidget* list = driver.find<QListView>("mazeList").viewport();
        QContextMenuEvent event(QContextMenuEvent::Mouse, placeOf(driver, 1).center(), {});
        QApplication::sendEvent(list, &event);
        pickItem(driver.find<QMenu>("mazeMenu"), driver.actions().deleteMaze);
        driver.settle();
        QCOMPARE(rows(driver), (QStringList{"Maze 1: 1 step", "Maze 2: 3 steps"}));
    }

    void droppedFilesMakeOneListThatSaveAsksANameFor() {
        Driver driver;
        driver.drop({m_home->write("10.in", ringText), m_home->write("2.in", "; Mine\n2\nBBBM11\n######\n")});
        driver.settle();
        QCOMPARE(rows(driver), (QStringList{"1. Mine: no win", "2. 10.in: 3 boards"}));
        driver.press("Ctrl+S");
        driver.chooseFile(m_home->path("both.txt"));
        QCOMPARE(readMazes(m_home->read("both.txt")).mazes.size(), 2);
        QCOMPARE(m_home->read("10.in"), ringText);
    }

    void theOpenDialogTakesSeveralFiles() {
        Driver driver(threeMazes());
        m_home->write("a.txt", pocketText);
        driver.press("Ctrl+O");
        driver.chooseFile(R"("a.txt" "three.txt")");
        QTRY_COMPARE(driver.document().count(), 4);
    }

    void oneBadFileKeepsAllFromOpening() {
        Driver driver(threeMazes());
        const QString ghosts = m_home->write("a.txt", pocketText);
        driver.drop({ghosts, m_home->write("b.txt", ringText)});
        QVERIFY(driver.awaitText("errorNotice").contains("a.txt and b.txt hold different puzzles"));
        driver.drop({ghosts, m_home->write("c.txt", "2 1 1\na?\n")});
        QTRY_VERIFY(driver.text("errorNotice").contains("c.txt, line 2"));
        QCOMPARE(driver.document().count(), 3);
    }
};

const bool hasMazeListTest = test::addSuite<MazeListTest>();
#include "maze_list_test.moc"
