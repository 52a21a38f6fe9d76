// These tests cover what the window shows and leaves out, also in front of a class.

#include "kit/image_preview.h"
#include "kit/number_field.h"
#include "puzzles/cow/cow_puzzle.h"
#include "puzzles/ghosts/ghost_puzzle.h"
#include "support/driver.h"
#include "support/suites.h"
#include "window/lanes.h"

#include <QMenuBar>
#include <QToolButton>

using namespace boomoo;
using namespace boomoo::test;

class CalmTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    int pagesPrinted(Driver& driver, const QString& parts, const QString& mostBoards = {}) const {
        driver.press("Ctrl+P");
        driver.click(parts);
        if (!mostBoards.isEmpty()) {
            driver.find("mostBoards").setFocus();
            driver.press("Ctrl+A " + mostBoards);
        }
        driver.press("Return");
        const QString name = parts + mostBoards + ".pdf";
        driver.chooseFile(m_home->path(name));
        const bool isWritten = QTest::qWaitFor([&] { return driver.shown("preview") == nullptr; }, 120'000);
        return isWritten
                   ? static_cast<int>(QByteArray::fromStdString(m_home->read(name)).count("/Type /Page\n"))
                   : -1;
    }

private slots:
    void init() { m_home.emplace(); }

    void controlsThatDoNotApplyAreHidden() {
        Driver driver;
        QCOMPARE(driver.window().menuBar()->actions().size(), 6);
        QVERIFY(!driver.shown("modes") && !driver.shown("save") && !driver.shown("exportMenu"));
        driver.click("ghosts-no-way-past");
        driver.settle();
        QVERIFY(driver.shown("exportMenu") && !driver.shown("play") && !driver.shown("undo") &&
                !driver.shown("fit"));
        QCOMPARE(driver.find<QToolButton>("present").toolButtonStyle(), Qt::ToolButtonTextBesideIcon);
        driver.click("zoomIn");
        QVERIFY(driver.canvas().isAncestorOf(&driver.find("fit")));
        driver.press("Ctrl+4");
        driver.settle();
        QVERIFY(driver.shown("undo") && !driver.shown("hint"));
    }

    void theStartPageOffersRecentFiles() {
        Driver driver(m_home->write("a & b.txt", pocketText));
        driver.press("Ctrl+W");
        QCOMPARE(driver.awaitText("recentFile"), "a && b.txt");
        driver.click("recentFile");
        driver.settle();
        QCOMPARE(driver.text("headline"), "7 steps");
    }

    void drawLeadsToWatching() {
        Driver driver(file(pocketText));
        driver.settle();
        driver.press("Ctrl+1");
        driver.click("watchIt");
        QVERIFY(driver.actions().watchMode->isChecked() && driver.playback().isPlaying());
    }

    void generateRemembersItsSettings() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+G");
        driver.find("ghosts").setFocus();
        driver.press("Ctrl+A 2");
        driver.find("width").setFocus();
        driver.press("Ctrl+A 7");
        driver.click("aim");
        driver.find("answer").setFocus();
        driver.press("Ctrl+A 9 Return");
        QTRY_COMPARE_WITH_TIMEOUT(driver.document().count(), 2, 120'000);
        driver.press("Ctrl+G");
        const auto number = [&driver](const char* name) {
            return driver.find<app::NumberField>(name).number();
        };
        QCOMPARE((QList{number("ghosts"), number("width"), number("answer")}), (QList{2, 7, 9}));
    }

    void presentHasItsOwnControls() {
        Driver driver(file("2 1 1\naA\n" + std::string(pocketText)));
        driver.settle();
        driver.press("F11");
        QCOMPARE(driver.text("mazePosition"), "Maze 1 of 2");
        driver.click("nextMaze");
        driver.settle();
        QCOMPARE(driver.text("mazePosition"), "Maze 2 of 2");
        auto& scrubber = driver.find<app::Lanes>("lanes");
        QTest::mouseClick(scrubber.viewport(), Qt::LeftButton, {}, QPointF(scrubber.xOf(5), 10).toPoint());
        QCOMPARE(driver.playback().step(), 5);
        driver.press("Ctrl+4 Right");
        driver.click("takeStep");
        QCOMPARE(driver.playback().steps(), 1);
        driver.click("leavePresent");
        QVERIFY(driver.shown("panel") && !driver.shown("mazePosition"));
    }

    void hiddenAnswersStayHiddenAfterARestart() {
        Driver(file(pocketText)).click("hideAnswers");
        Driver driver(file(pocketText));
        driver.settle();
        QVERIFY(driver.actions().hideAnswers->isChecked() && driver.shown("revealButton"));
    }

    void theKeyIsPrintedApartOrLeftOut() {
        Driver driver(file(written(everyWinMaze())));
        driver.settle();
        QCOMPARE(pagesPrinted(driver, "bothParts"), 2);
        QCOMPARE(pagesPrinted(driver, "mazesOnly"), 1);
        QCOMPARE(pagesPrinted(driver, "keyOnly"), 1);
        QCOMPARE(pagesPrinted(driver, "keyOnly", "3 0 0"), 2);
    }

    void thePreviewKeepsHiddenAnswersToItself() {
        Driver driver(file(ringText));
        driver.press("Ctrl+H Ctrl+P");
        const QImage& preview = driver.find<app::ImagePreview>("preview").image();
        QTRY_VERIFY_WITH_TIMEOUT(!preview.isNull(), 120'000);
        QVERIFY(preview.width() < preview.height());
        driver.click("bothParts");
        QTRY_VERIFY_WITH_TIMEOUT(preview.width() > preview.height(), 120'000);
    }

    void theKeyHasTheBoardsAndTheWaits() {
        const app::CowPuzzle cow;
        const Maze ring = cowMaze(ringText);
        QCOMPARE(cow.keyDetails(ring, cow.solve(ring, {}, {}), 3).cards.size(), 3);
        QCOMPARE(cow.keyDetails(ring, cow.solve(ring, {}, {}), 2).lines,
                 QStringList("The key shows only 2 boards."));

        const app::GhostPuzzle ghosts;
        const Maze maze = ghostMaze("5 3 2\n##b##\n#a.A.\n##.##\nB at 2 2\n");
        const QStringList lines = ghosts.keyDetails(maze, ghosts.solve(maze, {}, {}), 0).lines;
        QCOMPARE(lines.filter("is home at step 2. It never waits.").size(), 1);
        QCOMPARE(lines.filter("is home at step 3. Its waiting steps: 1.").size(), 1);
    }
};

const bool hasCalmTest = test::addSuite<CalmTest>();
#include "calm_test.moc"
