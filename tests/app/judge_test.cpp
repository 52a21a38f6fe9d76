#include "kit/remark_list.h"
#include "model/settings.h"
#include "puzzles/cow/gallery.h"
#include "support/driver.h"
#include "support/suites.h"
#include "system/disk.h"
#include "system/tools.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QTableWidget>

using namespace boomoo;
using namespace boomoo::test;

class JudgeTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    static std::string program(const char* name) {
        return system::readFile(std::string(BOOMOO_SOURCE "/tests/programs/") + name).bytes;
    }

    static const app::Judging& judging(Driver& driver) { return driver.window().bench().judging; }

    static QString story(Driver& driver) { return driver.text("presentedStory"); }

    /// Waits for the evidence to have played up to its first disputed step.
    static bool stopsOnADispute(Driver& driver) {
        const bool stops = QTest::qWaitFor(
            [&driver] {
                const app::TrackPtr track = driver.canvas().stage()->track();
                return track && !track->faultSteps().empty() && !driver.playback().isMoving();
            },
            120'000);
        return stops && driver.playback().time() == driver.canvas().stage()->track()->faultSteps().front();
    }

private slots:
    void init() { m_home.emplace(); }

    void fromAWrongSourceToTheIllegalMove() {
        Driver driver;
        driver.click("judge-ghostPuzzle");
        driver.click("chooseSource");
        driver.chooseFile(m_home->write(withMarkup("mine.cpp"), program("ghosts.cpp")));
        QCOMPARE(driver.awaitText("sourceName"), withMarkup("mine.cpp"));
        QVERIFY(!judging(driver).isRunning());
        driver.click("run");
        QVERIFY(stopsOnADispute(driver));
        QCOMPARE(driver.text("headline"), "Wrong answer");
        QVERIFY(driver.text("findings").contains(worded(Fact::Id::RuleAllowsSwaps)));
        QVERIFY2(story(driver).startsWith("This step is illegal.") && story(driver).contains("trade places"),
                 qPrintable(story(driver)));
        QCOMPARE(driver.playback().steps(), driver.text("yours").toInt());
        const QImage marked = driver.picture();
        driver.click("rightPlan");
        QCOMPARE(driver.playback().steps(), driver.text("right").toInt());
        QVERIFY(driver.picture() != marked);

        driver.click("showInput");
        const QString input = driver.find<QPlainTextEdit>("failingInput").toPlainText();
        driver.choose("copyReport");
        QVERIFY(QGuiApplication::clipboard()->text().contains("mine.cpp: Wrong answer") &&
                QGuiApplication::clipboard()->text().contains(input));
        driver.click("copyInput");
        const QString yours = driver.text("yours");
        driver.click("editFailure");
        QTRY_COMPARE(driver.document().count(), 2);
        QCOMPARE(driver.mazeText(), QGuiApplication::clipboard()->text().toStdString());
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("programAnswer"),
                                  withMarkup("mine.cpp: ") + yours + ", which is wrong.", 60'000);

        // With the pieces of one ghost erased, nobody is left to trade places with.
        const Ghost ghost = std::get<GhostMaze>(*driver.document().maze()).ghosts.back();
        driver.press("G");
        driver.clickCell(*ghost.start, Qt::RightButton);
        driver.clickCell(*ghost.goal, Qt::RightButton);
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("programAnswer").endsWith("which is right."), 60'000);
        driver.click("stopFollowing");
        QVERIFY(driver.shown("programAnswer") == nullptr);
    }

    void theCowsAddedBoardIsWalkedTo() {
        Driver driver(m_home->write("ring.txt", ringText));
        driver.drop(m_home->write("cow.cpp", program("cow.cpp")));
        driver.press("Ctrl+Return");
        QVERIFY(stopsOnADispute(driver));
        QVERIFY2(story(driver).contains("must be ignored"), qPrintable(story(driver)));
        QCOMPARE(driver.find<app::Gallery>("gallery").entry(0).caption, "added");
        QVERIFY(driver.text("status").contains("not the selected one"));
        QVERIFY(!driver.document().isModified());
    }

    void theHuntOutlastsModesAndFilesAndASaveOffersAnother() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        const QString source = program("ghosts.cpp").c_str();
        driver.drop(m_home->write("mine.cpp", source.toStdString()));
        driver.press("Ctrl+Return Ctrl+2");
        driver.window().open(m_home->write("ring.txt", ringText));
        QTRY_VERIFY_WITH_TIMEOUT(driver.shown("verdictNotice"), 120'000);
        driver.click("showVerdict");
        QVERIFY(stopsOnADispute(driver));
        QVERIFY(judging(driver).outcome()->report.mazes > 1);

        m_home->write("mine.cpp", source.toStdString() + "// Still wrong.\n");
        QVERIFY(driver.awaitText("sourceNotice").contains("mine.cpp"));
        QVERIFY(!judging(driver).isRunning());
        driver.click("runAgain");
        QTRY_VERIFY_WITH_TIMEOUT(judging(driver).outcome(), 120'000);
        QCOMPARE(driver.text("remark"), "Found after 1 maze.");

        driver.window().open(m_home->path("pocket.txt"));
        QTRY_COMPARE(driver.mazeText(), pocketText);
        m_home->write("mine.cpp",
                      QString(source).replace("refusesSwaps = false", "refusesSwaps = true").toStdString());
        driver.press("Ctrl+5 Ctrl+Shift+Return");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("headline"), "Passed", 120'000);
        QVERIFY(driver.text("judgeNotes").contains("of 12 s"));
    }

    void aCrashShowsItsLine() {
        if (system::isWindows) {
            QSKIP("GCC for Windows has no sanitizers.");
        }
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.drop(m_home->write("wild.c", "int main() {\n  return *(volatile int*)8;\n}"));
        driver.press("Ctrl+Return");
        driver.settle();
        QCOMPARE(driver.text("headline"), "Crash");
        QVERIFY(driver.find<QPlainTextEdit>("transcript").toPlainText().contains("> 2 |   return"));
    }

    void oneAnswerForTwoMazesIsNotShownAsRight() {
        Driver driver(m_home->write("two.txt", "2 1 1\naA\n2 1 1\nAa\n"));
        driver.drop(m_home->write("one.c", "#include <stdio.h>\nint main() { getchar(); puts(\"1\"); }"));
        driver.press("Ctrl+Shift+Return");
        driver.settle();
        QCOMPARE(driver.text("remark"), "It prints 1 word for 2 mazes.");
        QCOMPARE(driver.text("yours"), "Nothing");
        QVERIFY(driver.text("wordsByMaze").endsWith("Maze 2: it prints nothing, and 1 is right."));
    }

    void thePuzzleAndTheLimitsCanBeChanged() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.drop(m_home->write("cow.cpp", program("cow.cpp")));
        QCOMPARE(driver.text("judgeOptions"), "Ghosts, with seed 1 and the contest's limits");
        driver.click("changeOptions");
        driver.click("judged-cowPuzzle");
        driver.click("ownLimits");
        driver.click("ok");
        QCOMPARE(driver.text("judgeOptions"), "The cow, with seed 1 and 12 s and 256 MiB");
        driver.press("Ctrl+Return");
        QVERIFY(stopsOnADispute(driver));
        QVERIFY(judging(driver).outcome()->limits.seconds == 12 && driver.shown("gallery"));
    }

    void aChosenCompilerIsCheckedAndKept() {
        const QString compiler =
            QDir::fromNativeSeparators(QString::fromStdString(system::findTools({"g++"}, {}).at(0)));
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.press("Ctrl+5");
        driver.click("changeOptions");
        driver.click("chooseCompiler");
        driver.chooseFile(m_home->path("pocket.txt"));
        QVERIFY(driver.awaitText("compilerError").contains("pocket.txt"));
        driver.click("chooseCompiler");
        driver.chooseFile(compiler);
        QTRY_VERIFY(driver.text("compilerName").contains("g++") && driver.shown("compilerError") == nullptr);
        driver.click("ok");
        QCOMPARE(app::settings::compiler(), compiler);

        app::settings::setCompiler(m_home->path("gone/g++"));
        driver.drop(m_home->write("mine.cpp", program("ghosts.cpp")));
        driver.click("run");
        QTRY_COMPARE(driver.text("headline"), "Cannot run");
        driver.click("changeOptions");
        driver.click("findCompiler");
        driver.click("ok");
        QCOMPARE(app::settings::compiler(), "");
    }

    void aClassGetsATableWhoseCellsOpen() {
        Driver driver(m_home->write("two.txt", "2 1 1\naA\n" + std::string(pocketText)));
        QDir().mkdir(m_home->path("class"));
        m_home->write("class/=cmd.c", "#include <stdio.h>\nint main() { getchar(); puts(\"1\"); }");
        m_home->write("class/broken.c", "?");
        driver.drop(m_home->path("class"));
        driver.awaitText("runClassOnFile");
        driver.click("runClassOnFile");
        driver.settle();
        QCOMPARE(driver.text("headline"), "0 of 2 pass");
        auto& table = driver.find<QTableWidget>("classTable");
        QCOMPARE((QStringList{table.item(0, 1)->text(), table.item(0, 2)->text(), table.item(1, 0)->text()}),
                 (QStringList{"✓", "WA", "Compile error"}));
        driver.click("exportClass");
        driver.chooseFile(m_home->path("results"));
        QTRY_VERIFY(m_home->read("results.csv").find("\"'=cmd.c\",wrong-answer,1,passed,wrong-answer") !=
                    std::string::npos);

        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualItemRect(table.item(0, 2)).center());
        QCOMPARE(driver.awaitText("sourceName"), "=cmd.c");
        driver.settle();
        QCOMPARE(driver.text("yours"), "1");
        driver.click("classPane");
        QVERIFY(driver.shown("classTable"));
    }

    void anAnswerThatIsTooLowPlaysTheLeastFaultyPlan() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.press("Ctrl+5");
        driver.click("claimPane");
        driver.press("4");
        QTRY_VERIFY(driver.shown("findings"));
        QCOMPARE(driver.text("findings"), "On this maze, every plan of 4 steps breaks a rule.");
        QVERIFY(stopsOnADispute(driver));
        QCOMPARE(driver.playback().steps(), 4);
        driver.click("first");
        QVERIFY(story(driver).contains("need not be your program's plan"));
    }

    void escapeStopsAndACompileErrorIsShown() {
        Driver driver;
        driver.drop(m_home->write("spin.c", "int main() { for (;;) {} }"));
        QVERIFY(driver.text("verdictNotice").contains("Which puzzle"));
        driver.click("whichPuzzle");
        driver.click("run");
        QVERIFY(judging(driver).isRunning());
        driver.press("Esc");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("headline"), "Stopped", 120'000);

        m_home->write("spin.c", "int main() { <i> }");
        driver.click("run");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("headline"), "Compile error", 120'000);
        QVERIFY(driver.find<QPlainTextEdit>("transcript").toPlainText().contains("{ <i> }"));
        driver.press("Ctrl+2");
        QVERIFY(driver.shown("transcript") == nullptr);
    }

    void aTypedAnswerIsExplained() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.press("Ctrl+5");
        driver.click("claimPane");
        driver.press("7");
        QTRY_COMPARE(driver.text("claimRemark"), "That is the right answer.");
        driver.press("Backspace 5");
        QCOMPARE(driver.find<app::RemarkList>("fittingRules").item(0)->text(),
                 worded(Fact::Id::RuleAllowsMeeting));
        QVERIFY(stopsOnADispute(driver));
        driver.press("Backspace 9");
        QCOMPARE(driver.find<app::RemarkList>("fittingRules").item(0)->text(),
                 worded(Fact::Id::RuleForbidsFollowing));
        QVERIFY(stopsOnADispute(driver));
        QVERIFY(story(driver).contains("That is legal"));
        driver.press("0");
        QVERIFY(driver.text("claimRemark").startsWith("No wrong rule"));
        driver.choose("hideAnswers");
        QVERIFY(driver.shown("right") == nullptr);
    }

    void drawShowsWhichRulesTheMazeCatches() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.press("Ctrl+1 K");
        const auto& list = driver.find<app::RemarkList>("caughtRules");
        QTRY_COMPARE(list.count(), 7);
        QCOMPARE(list.item(1)->text(), "Caught: " + worded(Fact::Id::RuleAllowsSwaps));
        QCOMPARE(driver.text("caughtCount"), "6 caught, 1 not caught.");
        QCOMPARE(list.item(0)->text(), "Not caught: " + worded(Fact::Id::RuleStaysAtGoal));
        driver.clickCell({2, 4});
        QTRY_VERIFY(list.count() == 0 && driver.text("caughtCount").contains("whose answer is a number"));
    }

    void exportsATestSet() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.choose("exportTests");
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("testSummary").startsWith("20 pairs"), 120'000);
        driver.click("own");
        QTRY_VERIFY(driver.text("testSummary").startsWith("1 pair "));
        QVERIFY(driver.find<app::RemarkList>("bugs").item(0)->text().startsWith("Not caught"));
        QDir().mkdir(m_home->path("tests"));
        driver.press("Return");
        driver.chooseFile(m_home->path("tests"));
        driver.awaitText("exportNotice");
        QCOMPARE(m_home->read("tests/01.in"), pocketText);
        QCOMPARE(m_home->read("tests/01.out"), "7\n");
    }
};

const bool hasJudgeTest = test::addSuite<JudgeTest>();

#include "judge_test.moc"
