#include "model/settings.h"
#include "puzzles/cow/board_art.h"
#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/ghosts/ghost_puzzle.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>

using namespace boomoo;
using namespace boomoo::test;

namespace {

void dragHandle(Driver& driver, const QString& splitter, int index, QPoint by) {
    QWidget* handle = driver.find<QSplitter>(splitter).handle(index);
    const QPoint from = handle->mapTo(&driver.window(), handle->rect().center());
    QTest::mousePress(driver.window().windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(driver.window().windowHandle(), from + by);
    QTest::mouseRelease(driver.window().windowHandle(), Qt::LeftButton, {}, from + by);
    QCoreApplication::processEvents();
}

/// Presses a key of another layout, known by its place as X11 numbers it. Windows counts 8 lower.
void pressPlaced(int key, quint32 place, Qt::KeyboardModifiers modifiers = {}) {
    QKeyEvent event(QEvent::KeyPress, key, modifiers, system::isWindows ? place - 8 : place, 0, 0);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
}

bool isInView(Driver& driver, Cell cell) {
    return driver.canvas().rect().contains(driver.canvas().mapFrom(&driver.window(), driver.pointOf(cell)));
}

} // namespace

/// The parts of the window, presenting, and seeing what is meant.
class ViewTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

private slots:
    void init() { m_home.emplace(); }

    void aDragMovesThePictureOnlyOnceItIsZoomed() {
        Driver driver(file(pocketText));
        driver.settle();
        const auto movesWith = [&driver](Qt::MouseButton button) {
            const QPoint before = driver.pointOf({1, 4});
            driver.drag({{1, 4}, {1, 5}}, button);
            return driver.pointOf({1, 4}) != before;
        };
        QVERIFY(!movesWith(Qt::LeftButton));
        QVERIFY(movesWith(Qt::MiddleButton));
        driver.choose("fit");
        driver.choose("zoomIn");
        QVERIFY(movesWith(Qt::LeftButton));
    }

    void theFirstWindowFitsItsScreen() {
        const app::GhostPuzzle puzzle;
        app::MainWindow window({&puzzle});
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QVERIFY(window.screen()->availableGeometry().contains(window.frameGeometry()));
    }

    void partsAreDraggedHiddenAndRemembered() {
        const auto sizes = [](const Driver& driver) {
            return QList{driver.find("mazeColumn").width(), driver.find("panel").width(),
                         driver.find("underMaze").height()};
        };
        const QString twoMazes = file("2 1 1\naA\n" + std::string(pocketText));
        QList<int> dragged;
        {
            Driver driver(twoMazes);
            driver.settle();
            const QList<int> before = sizes(driver);
            dragHandle(driver, "columns", 1, {20, 0});
            dragHandle(driver, "columns", 2, {-30, 0});
            dragHandle(driver, "rows", 1, {0, -40});
            dragged = sizes(driver);
            QVERIFY(dragged[0] > before[0] + 15 && dragged[1] > before[1] + 25 &&
                    dragged[2] > before[2] + 35);
            driver.press("F7 F8 F9");
        }
        Driver driver(twoMazes);
        driver.settle();
        QVERIFY(!driver.shown("mazeColumn") && !driver.shown("panel") && !driver.shown("underMaze"));
        driver.press("F7 F8 F9 Home");
        QTRY_COMPARE(sizes(driver), dragged);
    }

    void largerTextWidensThePanel() {
        Driver driver(file(pocketText));
        driver.settle();
        const int panel = driver.find("panel").width();
        const int text = driver.find("remark").fontMetrics().height();
        driver.choose("largestText");
        QTRY_VERIFY(driver.find("panel").width() > 1.3 * panel);
        QVERIFY(driver.find("remark").fontMetrics().height() > 1.3 * text);
    }

    void presentingLeavesThePictureItsCaptionAndTheKeys() {
        Driver driver(file("; Pocket\n" + std::string(pocketText)));
        driver.settle();
        const int text = driver.find("position").fontMetrics().height();
        driver.press("F11 Right Right");
        QVERIFY(driver.window().isFullScreen() && !driver.window().menuBar()->isVisible());
        for (const char* part : {"topBar", "mazeColumn", "panel", "status"}) {
            QVERIFY2(!driver.shown(part), part);
        }
        driver.settle();
        QCOMPARE(driver.text("mazeTitle"), "Pocket");
        QCOMPARE(driver.text("presentedAnswer"), "7 steps");
        QVERIFY(driver.text("position").contains("2"));
        QVERIFY(driver.find("position").fontMetrics().height() > 1.5 * text);
        driver.press("Esc");
        QVERIFY(!driver.window().isFullScreen() && driver.shown("panel"));
        QCOMPARE(driver.find("position").fontMetrics().height(), text);
    }

    void hiddenAnswersShowNowhereUntilRevealed() {
        Driver driver(file(std::string(pocketText.substr(0, pocketText.find("0 0 0"))) + "2 1 1\naA\n"));
        driver.settle();
        driver.press("Ctrl+H");
        const auto listed = [&driver](int row) {
            return driver.find<QListView>("mazeList").model()->index(row, 0).data().toString();
        };
        for (const char* mode : {"Ctrl+1", "Ctrl+3", "Ctrl+4", "Ctrl+2"}) {
            driver.press(mode);
            driver.settle();
            for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
                QVERIFY2(!label->isVisible() || !label->text().contains('7'), qPrintable(label->text()));
            }
            QCOMPARE(driver.playback().steps(), 0);
        }
        QVERIFY(!listed(0).contains("step"));
        driver.click("revealButton");
        QCOMPARE(driver.text("headline"), "7 steps");
        QVERIFY(listed(0).contains("7 steps") && !listed(1).contains("step"));
        driver.press("PgDown F6");
        QCOMPARE(driver.text("headline"), "1 step");
        driver.press("Ctrl+3 Ctrl+H Ctrl+H");
        QVERIFY(!driver.shown("code"));
        driver.click("revealButton");
        QVERIFY(driver.shown("code"));
    }

    void aHiddenGalleryIsEmpty() {
        Driver driver(file(ringText));
        driver.settle();
        driver.press("B Ctrl+H");
        QVERIFY(!driver.shown("gallery") && !driver.shown("nearBoards"));
        driver.press("F6");
        QCOMPARE(driver.find<app::PaintedList>("gallery").count(), 3);
    }

    void theBareMazeShowsAGoalUnderItsOwnGhost() {
        Driver driver(file("3 1 1\n.a.\nA at 0 1\n"));
        driver.press("Ctrl+H");
        const QImage picture = driver.picture();
        const QPoint besideTheTagsLetter = driver.canvas().camera().toScreen({1.06, 0.17}).toPoint();
        QCOMPARE(picture.pixel(besideTheTagsLetter), driver.window().bench().theme.panel.rgb());
    }

    void aGhostIsHitWhereItIsDrawnAndComesIntoView() {
        GhostMaze maze =
            ghostMaze("200 200 0\n" + QString((QString(200, '.') + '\n')).repeated(200).toStdString());
        maze.ghosts = {{'a', Cell{10, 10}, Cell{10, 60}}, {'b', Cell{190, 190}, Cell{150, 190}}};
        Driver driver(file(written(maze)));
        driver.settle();
        driver.clickCell({190, 192});
        QCOMPARE(driver.find<app::PaintedList>("ghostList").chosenRow(), 1);
        driver.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+=");
        QVERIFY(!isInView(driver, {10, 10}));
        driver.clickRow("ghostList", 0);
        QVERIFY(isInView(driver, {10, 10}));
    }

    void aFaultComesIntoViewAndIsMarkedOnTheTimeline() {
        Driver driver(file(pocketText));
        driver.settle();
        driver.press("Ctrl+Shift+O");
        driver.chooseFile(m_home->write("bad.plan", "0:(1,1),(7,1),\n1:(1,1),(7,1),\n2:(1,0),(7,1),\n"));
        driver.awaitText("faults");
        driver.settle();
        driver.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Shift+Right Shift+Right");
        QVERIFY(!isInView(driver, {0, 1}));
        driver.clickRow("faults", 0);
        QVERIFY(isInView(driver, {0, 1}));
        QVERIFY(std::ranges::count(driver.canvas().stage()->track()->faultSteps(), 2) > 0);
    }

    void digitsChooseASquareOnAzerty() {
        Driver cow(file(ringText));
        pressPlaced(Qt::Key_Ampersand, 10, Qt::ControlModifier); // 1
        pressPlaced(0x417, 33);                                  // P
        pressPlaced(Qt::Key_Egrave, 16);                         // 7
        cow.clickCell({2, 1});
        cow.press("Shift+9");
        cow.clickCell({3, 2});
        QVERIFY(cow.mazeText().ends_with("###M31###O13###\n###O22M33M33###\n###############\n"));
    }

    void lettersChooseAGhostInCyrillic() {
        Driver ghosts(file(pocketText));
        ghosts.settle();
        ghosts.press("Ctrl+4");
        pressPlaced(0x418, 56); // B
        QCOMPARE(ghosts.find<app::PaintedList>("ghostList").chosenRow(), 1);
    }
};

const bool hasViewTest = test::addSuite<ViewTest>();

#include "view_test.moc"
