#include "model/settings.h"
#include "puzzles/cow/gallery.h"
#include "support/brute_force.h"
#include "support/driver.h"
#include "support/suites.h"

#include <boomoo/generate.h>

#include <QClipboard>
#include <QGuiApplication>

#include <set>

using namespace boomoo;
using namespace boomoo::test;

class PlayTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    static void press(Driver& driver, const QString& keys) {
        driver.press(keys);
        driver.settle();
    }

private slots:
    void init() {
        m_home.emplace();
        app::settings::speed.set(3);
    }

    void ghostsArePlayedByKeys() {
        Driver driver(file(pocketText));
        press(driver, "Ctrl+4 Right B Left Return A Right B Left Return");
        QCOMPARE(driver.text("remark"), "You can still finish in 7 steps, the fewest possible.");
        press(driver, "A Right B Left Return");
        QCOMPARE(driver.text("toast"), "Not allowed. " + worded(Fact::Id::PlanMeeting, {}, {{1, 4}}, "ab"));
        press(driver, "Right Return A Right B Left Return");
        QCOMPARE(driver.text("toast"), "Not allowed. " + worded(Fact::Id::PlanSwap, {}, {}, "ab"));
        press(driver, "Up");
        QCOMPARE(driver.text("toast"), "Not allowed. " + worded(Fact::Id::PlanIntoWall, {}, {{0, 5}}, "b"));
        QCOMPARE(driver.text("headline"), "3 steps");
        press(driver, "A Down Return Up B Left Return A Right B Left Return A Right Return");
        QCOMPARE(driver.text("headline"), "Home in 7 steps");
        QCOMPARE(driver.text("remark"), "Perfect: no plan is shorter.");
        driver.click("replay");
        QVERIFY(driver.playback().isPlaying() && driver.playback().steps() == 7);
    }

    void lostStepsAreCountedAndUndone() {
        Driver driver(file(pocketText));
        press(driver, "Ctrl+F Ctrl+F Ctrl+4 Return Return");
        QCOMPARE(driver.text("remark"), "You have wasted 2 steps. The shortest plan has 7.");
        press(driver, "Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(driver.text("headline"), "0 steps");
        driver.press("Ctrl+F");
        QCOMPARE(driver.document().history().index(), 2); // The edits stay, and no more can be made.
        driver.clickCell({1, 6});
        driver.click("takeStep");
        press(driver, "Ctrl+2 Ctrl+4");
        driver.click("finish");
        QCOMPARE(driver.text("headline"), "Home in 7 steps");
        QVERIFY(!driver.text("remark").contains("Perfect"));
        driver.click("restart");
        QCOMPARE(driver.text("headline"), "0 steps");
    }

    void nothingEndsAGameUnasked() {
        Driver driver(file("2 1 1\naA\n" + std::string(pocketText)));
        press(driver, "PgDown Ctrl+4 Right Return Right Return");
        QGuiApplication::clipboard()->setText("2 1 1\nAa\n");
        driver.press("Ctrl+V");
        QTRY_VERIFY(driver.shown("errorNotice"));
        QCOMPARE(driver.document().count(), 2);
        QCOMPARE(driver.text("headline"), "2 steps");

        press(driver, "Ctrl+2 Ctrl+V");
        QTRY_COMPARE(driver.document().count(), 3);
        press(driver, "Ctrl+Z PgUp Ctrl+4 PgDown");
        QCOMPARE(driver.text("headline"), "2 steps");

        file(ringText);
        QTRY_VERIFY(driver.shown("reload"));
        QCOMPARE(driver.text("headline"), "2 steps");
    }

    void hintsWinInTheFewestSteps() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            const GhostMaze maze = *generateGhosts({7, 7, 3, seed}).maze;
            Driver driver(file(written(maze)));
            press(driver, "Ctrl+4");
            const int steps = *fewestSteps(maze);
            for (int step = 0; step < steps; ++step) {
                driver.press("? Return");
            }
            QCOMPARE(driver.text("headline"), QString("Home in %1 steps").arg(steps));
            QVERIFY(driver.text("remark").startsWith("Perfect"));
        }
    }

    void theCowIsPlayedByKeys() {
        Driver driver(file(ringText));
        press(driver, "Ctrl+4 Up");
        QCOMPARE(driver.text("toast"), "She cannot walk into a wall.");
        QCOMPARE(driver.text("remark"), "She can still reach 3 winning boards.");
        press(driver, "Down Down Up Down");
        QCOMPARE(driver.text("caption"), "O22 is ignored: that square already holds O.");
        QCOMPARE(driver.text("remark"), "She can still reach 2 winning boards.");
        press(driver, "Ctrl+Z Up Up Ctrl+Z Down Ctrl+Home Right Right Down Down");
        QCOMPARE(driver.text("headline"), "MOO in 3 steps");
        const auto& gallery = driver.find<app::Gallery>("gallery");
        QCOMPARE(gallery.entry(0).caption, "Found");
        QCOMPARE(gallery.count(), 1); // The other two are not given away.
    }

    void theCowWalksToAClickWithoutWritingOnTheWay() {
        Driver driver(file(ringText));
        press(driver, "Ctrl+4");
        driver.clickCell({3, 3});
        QVERIFY(driver.text("toast").startsWith("She cannot get there"));
        driver.clickCell({3, 1});
        driver.clickCell({3, 3});
        QCOMPARE(driver.text("headline"), "4 steps");
    }

    void theCowsHelpFindsEachBoardByAShortestWalk() {
        Driver driver(file(ringText));
        press(driver, "Ctrl+4 ?");
        QCOMPARE(driver.text("toast"), "Go this way: she can win in 3 steps.");
        std::multiset<int> lengths;
        for (const auto& [board, steps] : winningWalks(cowMaze(ringText))) {
            lengths.insert(steps);
        }
        for (const int steps : lengths) {
            press(driver, "Ctrl+Home");
            press(driver, "Ctrl+End");
            QCOMPARE(driver.text("headline"), QString("MOO in %1 steps").arg(steps));
        }
        QVERIFY(driver.text("remark").startsWith("BooMoo finished"));
        QCOMPARE(driver.find<app::Gallery>("gallery").entry(2).caption, "Shown");
    }
};

const bool hasPlayTest = test::addSuite<PlayTest>();

#include "play_test.moc"
