#include "model/settings.h"
#include "puzzles/cow/board_views.h"
#include "puzzles/cow/gallery.h"
#include "support/driver.h"
#include "support/suites.h"
#include "window/lanes.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QScrollBar>

#include <set>

using namespace boomoo;
using namespace boomoo::test;

class WatchTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

private slots:
    void init() { m_home.emplace(); }

    void listsEveryMazeWithItsAnswer() {
        Driver driver(file("2 1 1\naA\n3 1 1\na#A\n" + std::string(pocketText)));
        const QAbstractItemModel* list = driver.find<QListView>("mazeList").model();
        const QAbstractItemModelTester tester(driver.find<QListView>("mazeList").model());
        driver.settle();
        QCOMPARE(list->index(0, 0).data(), "Maze 1: 1 step");
        QCOMPARE(list->index(1, 0).data(), "Maze 2: impossible");
        QCOMPARE(list->index(2, 0).data(), "Maze 3: 7 steps");
        driver.clickRow("mazeList", 2);
        QCOMPARE(driver.text("headline"), "7 steps");
        driver.press("PgUp");
        QCOMPARE(driver.text("remark"), worded(Fact::Id::GoalWalledOff, {}, {}, "a"));
        QVERIFY(!driver.shown("play"));
    }

    void stepsByKeysAndButtons() {
        Driver driver(file(pocketText));
        const QImage start = driver.picture();
        QCOMPARE(driver.text("position"), "Step 0 of 7");
        driver.press("Right Right Right Left");
        const QImage second = driver.picture();
        QCOMPARE(driver.playback().time(), 2);
        QVERIFY(second != start);
        driver.press("End");
        QCOMPARE(driver.text("position"), "Step 7 of 7");
        driver.click("back");
        QCOMPARE(driver.text("position"), "Step 6 of 7");
        driver.click("first");
        QCOMPARE(driver.picture(), start);

        auto& lanes = driver.find<app::Lanes>("lanes");
        QTest::mouseClick(lanes.viewport(), Qt::LeftButton, {}, QPointF(lanes.xOf(2.3), 30).toPoint());
        QCOMPARE(driver.picture(), second);
    }

    void playsToTheEndOrLoops() {
        Driver driver(file(pocketText));
        driver.settle();
        driver.press("] ] ] Space");
        QCOMPARE(driver.text("speed"), "8×");
        QVERIFY(driver.playback().isPlaying());
        driver.settle();
        QCOMPARE(driver.playback().time(), 7);
        driver.click("loop");
        driver.click("play");
        QTRY_COMPARE(driver.playback().time(), 7);
        QTRY_VERIFY(driver.playback().time() < 7);
        driver.press("Space");
        driver.settle();
        QCOMPARE(driver.playback().time(), driver.playback().step());
    }

    void reducedMotionShowsWholeStepsOnly() {
        app::settings::reducedMotion.set(1);
        std::set<double> times;
        Driver driver(file(pocketText));
        driver.settle();
        connect(&driver.playback(), &app::Playback::timeChanged, this,
                [&] { times.insert(driver.playback().time()); });
        driver.press("Right ] ] Space");
        driver.settle();
        QVERIFY(times.contains(7) &&
                std::ranges::all_of(times, [](double time) { return time == std::floor(time); }));
    }

    void zoomsPansAndDescribesCells() {
        Driver driver(file(pocketText));
        const QImage fitted = driver.picture();
        const QPoint before = driver.pointOf({1, 2});
        QWheelEvent wheel(driver.canvas().mapFrom(&driver.window(), before), {}, {}, {0, 360}, {},
                          Qt::ControlModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&driver.canvas(), &wheel);
        QVERIFY(!driver.canvas().isFitted());
        QVERIFY((driver.pointOf({1, 2}) - before).manhattanLength() <= 2);
        driver.press("Shift+Left");
        QVERIFY(driver.pointOf({1, 2}).x() > before.x() + 50);
        driver.hover({1, 2});
        QVERIFY2(driver.text("status").endsWith("Row 1, column 2: goal B"),
                 qPrintable(driver.text("status")));
        driver.press("Ctrl+0");
        QCOMPARE(driver.picture(), fitted);
    }

    void aClickSinglesAGhostOut() {
        Driver driver(file(pocketText));
        const QImage all = driver.picture();
        driver.clickCell({1, 7});
        QCOMPARE(driver.find<app::PaintedList>("ghostList").chosenRow(), 1);
        QVERIFY(driver.picture() != all);
        driver.clickCell({0, 0});
        QCOMPARE(driver.picture(), all);
    }

    void explainsTheAnswerAndPlaysTheCollision() {
        Driver driver(file(pocketText));
        QTRY_COMPARE(driver.awaitText("why"),
                     "Ghost b arrives last. Alone it would need 5 steps. To get past the others it goes 1 "
                     "step the wrong way, and as many back.");
        QCOMPARE(driver.text("collisionLink"), "Show where a and b collide");
        driver.click("collisionLink");
        driver.settle();
        QCOMPARE(driver.text("position"), "Step 3 of 3");
        QVERIFY(driver.text("why").endsWith(worded(Fact::Id::PlanMeeting, {}, {{1, 4}}, "ab")));
        driver.click("collisionLink");
        QCOMPARE(driver.text("position"), "Step 0 of 7");
    }

    void aCrowdScrollsAndCanBeFollowed() {
        Random random(1);
        Driver driver(file(written(randomGhostMaze(random, 40, 40, 26, 0))));
        driver.settle();
        QVERIFY(driver.find<app::Lanes>("lanes").verticalScrollBar()->maximum() > 0);
        driver.clickRow("ghostList", 25);
        driver.press("Ctrl+= Ctrl+= Ctrl+J End");
        const Cell goal = *std::get<GhostMaze>(*driver.document().maze()).ghosts[25].goal;
        QVERIFY((driver.canvas().camera().visible().center() - app::centreOf(goal)).manhattanLength() < 0.2);
    }

    void theCowWalksToTheBoardThatIsClicked() {
        Driver driver(file(ringText));
        driver.settle();
        QCOMPARE(driver.text("headline"), "3 winning boards");
        const auto& live = driver.find<app::LiveBoard>("liveBoard");
        driver.press("Right");
        driver.settle();
        QCOMPARE(live.board().text(), "M........");
        QCOMPARE(driver.text("caption"), "M11 writes M in row 1, column 1.");
        driver.press("] ] ] B");
        driver.clickRow("gallery", 2);
        driver.settle();
        QCOMPARE(live.board(), driver.find<app::Gallery>("gallery").entry(2).board);
        QVERIFY(driver.text("caption").endsWith("she wins!"));
    }

    void theGallerySortsAndFilters() {
        Driver driver(file(written(everyWinMaze())));
        driver.settle();
        driver.click("browse");
        const auto& gallery = driver.find<app::Gallery>("gallery");
        QCOMPARE(gallery.count(), 6996);
        for (int row = 1; row < gallery.count(); ++row) {
            QVERIFY(gallery.entry(row - 1).caption.split(' ')[0].toInt() <=
                    gallery.entry(row).caption.split(' ')[0].toInt());
        }
        driver.click("sortLink");
        QCOMPARE(gallery.entry(0).board.text(), "......MOO");
        // The first row is to be M, O, O, and the middle empty.
        for (const int square : {0, 1, 1, 2, 2, 4, 4, 4}) {
            driver.clickSquare("filter", square);
        }
        QVERIFY(gallery.count() > 100 && gallery.count() <= 243);
        for (int row = 0; row < gallery.count(); ++row) {
            QVERIFY(gallery.entry(row).board.text().starts_with("MOO") &&
                    gallery.entry(row).board.at(4) == Letter::None);
        }
        driver.click("clearFilter");
        QCOMPARE(gallery.count(), 6996);
    }

    void squaresAndPapersLightEachOther() {
        Driver driver(file(ringText));
        const QImage plain = driver.picture();
        QWidget& board = driver.find("liveBoard");
        const QImage plainBoard = board.grab().toImage();
        QTest::mouseMove(driver.window().windowHandle(), board.mapTo(&driver.window(), QPoint(10, 10)));
        const QImage lit = driver.picture();
        QVERIFY(lit != plain);
        driver.hover({1, 1});
        QCOMPARE(board.grab().toImage(), plainBoard);
        driver.hover({1, 2});
        QVERIFY(board.grab().toImage() != plainBoard);
        QCOMPARE(driver.picture(), lit);
        driver.hover({1, 1});
        driver.choose("showRange");
        QVERIFY(driver.picture() != plain);
    }

    void saysWhenTheCowCannotWin() {
        Driver driver(file("2\nBBBM11\n######\n"));
        driver.settle();
        QCOMPARE(driver.text("headline"), "No winning board");
        QVERIFY(driver.shown("gallery") == nullptr);
    }

    void remembersThemeAndGeometry() {
        {
            Driver driver;
            driver.choose("darkTheme");
            driver.window().close();
        }
        QVERIFY(!app::settings::geometry().isEmpty());
        Driver driver;
        QVERIFY(driver.window().bench().theme.dark);
        driver.choose("systemTheme");
        QVERIFY(!driver.window().bench().theme.dark);
    }

    void everyExampleOpensAndIsAnswered() {
        Driver driver;
        for (const app::Puzzle* puzzle : app::allPuzzles()) {
            int impossible = 0;
            for (const app::Example& example : puzzle->about().examples) {
                driver.click(example.file);
                driver.settle();
                QVERIFY(driver.window().windowTitle().startsWith(example.title));
                QVERIFY(!driver.answers().selected()->cutShort);
                impossible += driver.answers().selected()->tone == app::Tone::Good ? 0 : 1;
                driver.press("Ctrl+W");
            }
            QCOMPARE(impossible, 1);
        }
    }
};

const bool hasWatchTest = test::addSuite<WatchTest>();

#include "watch_test.moc"
