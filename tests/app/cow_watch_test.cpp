// These tests watch the cow: her boards one by one, the camera on a large maze, and the panel.

#include "puzzles/cow/board_views.h"
#include "puzzles/cow/gallery.h"
#include "support/driver.h"
#include "support/suites.h"

using namespace boomoo;
using namespace boomoo::test;

class CowWatchTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    static QString board(const Driver& driver) { return driver.find("liveBoard").accessibleDescription(); }

    /// Returns a maze of the contest's size, with three papers near one corner and one in the other.
    static CowMaze meadow() {
        std::string rows;
        for (int row = 0; row < 25; ++row) {
            rows += QString("...").repeated(25).toStdString() + '\n';
        }
        CowMaze maze = cowMaze("25\nBBB" + rows.substr(3));
        maze.cow = Cell{20, 18};
        maze.papers = {{{20, 19}, {Letter::M, 0}},
                       {{21, 20}, {Letter::O, 1}},
                       {{22, 22}, {Letter::O, 2}},
                       {{1, 1}, {Letter::M, 8}}};
        return maze;
    }

private slots:
    void init() { m_home.emplace(); }

    void thePanelBeginsWithTheAnswerAndWhy() {
        Driver driver(file(ringText));
        driver.settle();
        QVERIFY(driver.shown("why") && !driver.shown("gallery") && !driver.shown("filter") &&
                !driver.shown("boardField"));
        driver.click("browse");
        QVERIFY(driver.shown("gallery") && driver.shown("filter"));
        driver.clickSquare("filter", 8);
        QCOMPARE(driver.text("filterCount"), "1 of 3");
        driver.click("browse");
        QCOMPARE(driver.text("boardPosition"), "Board 1 of 3");
        driver.press("W");
        QVERIFY(driver.find("boardField").hasFocus());
    }

    void keysAndButtonsGoThroughTheBoards_data() {
        QTest::addColumn<QString>("keys");
        QTest::newRow("in the window") << "Home";
        QTest::newRow("in Present") << "F11";
    }

    void keysAndButtonsGoThroughTheBoards() {
        QFETCH(QString, keys);
        Driver driver(file(ringText));
        driver.settle();
        driver.press("] ] ] " + keys);
        QCOMPARE(board(driver), ".........");
        QVERIFY(!driver.find("previousBoard").isEnabled());
        driver.press("N");
        driver.settle();
        QVERIFY(driver.text("boardPosition").endsWith("2 of 3"));
        const QString second = board(driver);
        driver.click("nextBoard");
        driver.settle();
        QVERIFY(board(driver) != second && !driver.find("nextBoard").isEnabled());
        driver.press("P");
        driver.settle();
        QCOMPARE(board(driver), second);
        QVERIFY(2 * driver.find("liveBoard").height() >= driver.canvas().areas().track.height());
    }

    void aSmallBoardCanBeClicked() {
        Driver driver(file(ringText));
        driver.window().resize(1280, 800);
        driver.settle();
        driver.click("nearBoards");
        QCOMPARE(driver.text("boardPosition"), "Board 2 of 3");
    }

    void playAllCountsEachBoardAsItIsWon() {
        Driver driver(file(ringText));
        driver.settle();
        driver.press("] ] ]");
        QMap<QString, QString> counts;
        connect(
            &driver.playback(), &app::Playback::timeChanged, &driver.window(),
            [&] { counts[board(driver)] = driver.text("boardPosition"); }, Qt::QueuedConnection);
        driver.click("playAll");
        QVERIFY(driver.text("boardPosition").endsWith("0 of 3"));
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("boardPosition").endsWith("3 of 3"), 120'000);
        driver.settle();
        QVERIFY(counts["MOO......"].endsWith("1 of 3") && counts["MOO.O...."].endsWith("2 of 3"));
        QCOMPARE(board(driver), "MOO.O...M");
        driver.press("P");
        QCOMPARE(driver.text("boardPosition"), "Board 2 of 3");
    }

    void theCameraFramesTheWalkOfALargeMaze() {
        Driver driver(file(written(meadow())));
        driver.settle();
        const auto view = [&driver] { return driver.canvas().camera().visible(); };
        const QRectF framed = view();
        QVERIFY(framed.contains(QRectF(18, 20, 5, 3)) && framed.width() < 13 && framed.right() < 25.1);
        driver.press("Ctrl+0");
        QVERIFY(driver.canvas().camera().showsAll() && !driver.shown("fit"));
        driver.click("frame");
        QCOMPARE(view(), framed);
        driver.press("] ] ] N");
        QTRY_VERIFY(view().contains(rectOf(1, 1)));
    }

    void aPaperThatAnAnswerNamesIsInView() {
        CowMaze maze = meadow();
        maze.grid.setFloor({0, 1}, false);
        maze.grid.setFloor({1, 0}, false);
        maze.grid.setFloor({2, 1}, false);
        maze.grid.setFloor({1, 2}, false);
        Driver driver(file(written(maze)));
        driver.settle();
        driver.press("W M O O . . . . . M");
        driver.settle();
        QCOMPARE(driver.text("whyNot"), "Walls cut her off from M33.");
        QVERIFY(driver.canvas().camera().showsAll());
    }

private:
    static QRectF rectOf(int row, int column) { return app::rectOf({row, column}); }
};

const bool hasCowWatchTest = test::addSuite<CowWatchTest>();
#include "cow_watch_test.moc"
