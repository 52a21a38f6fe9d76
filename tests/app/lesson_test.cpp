#include "puzzles/cow/search/depth_first_track.h"
#include "puzzles/ghosts/search/search_track.h"
#include "puzzles/ghosts/states/table_diagram.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QPlainTextEdit>
#include <QTextBlock>

using namespace boomoo;
using namespace boomoo::test;

class LessonTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    static void turnTo(Driver& driver, const QString& lesson, const QString& title) {
        driver.choose(lesson);
        const std::vector<app::LessonPage> pages = driver.window().bench().puzzle().lesson().pages;
        driver.clickRow(
            "mazeList",
            static_cast<int>(std::ranges::find(pages, title, &app::LessonPage::title) - pages.begin()));
        driver.settle();
    }

    static QStringList litCode(const Driver& driver) {
        QStringList lines;
        for (const QTextEdit::ExtraSelection& mark :
             driver.find<QPlainTextEdit>("listing").extraSelections()) {
            if (!mark.cursor.hasSelection()) {
                lines << mark.cursor.block().text().trimmed();
            }
        }
        return lines;
    }

private slots:
    void init() { m_home.emplace(); }

    void eachPageSetsTheWindowUp_data() {
        QTest::addColumn<QString>("button");
        QTest::newRow("ghosts") << "lesson-ghostPuzzle";
        QTest::newRow("cow") << "lesson-cowPuzzle";
    }

    void eachPageSetsTheWindowUp() {
        QFETCH(QString, button);
        Driver driver;
        driver.click(button);
        const std::vector<app::LessonPage> pages = driver.window().bench().puzzle().lesson().pages;
        QCOMPARE(driver.document().count(), pages.size());
        const app::Actions& actions = driver.actions();
        for (const app::LessonPage& page : pages) {
            driver.settle();
            QCOMPARE(driver.text("mazeNotes"), page.text);
            QVERIFY(driver.text("task").endsWith(page.task));
            QCOMPARE(driver.answers().selected()->tone, app::Tone::Good);
            QVERIFY((std::array{actions.drawMode, actions.watchMode, actions.searchMode,
                                actions.playMode}[static_cast<int>(page.view.mode)]
                         ->isChecked()));
            const app::View& view = page.view;
            const auto isOn = [&driver](const char* name) {
                const auto* action = driver.canvas().stage()->findChild<QAction*>(name);
                return action != nullptr && action->isChecked();
            };
            QVERIFY(!view.showsDiagram || isOn("showStates") == *view.showsDiagram);
            QVERIFY(!view.stride ||
                    isOn(std::array{"byLines", "byStates", "byLayers"}[static_cast<int>(*view.stride)]));
            QCOMPARE(driver.canvas().stage()->view().variant, view.variant);
            QVERIFY(view.step == 0 || driver.playback().step() == view.step);
            if (page.question) {
                const auto click = [&](Cell cell) {
                    page.question->isInDiagram ? driver.clickDiagram(app::centreOf(cell))
                                               : driver.clickCell(cell);
                };
                click(page.question->answer + Cell{0, 1});
                QVERIFY(driver.text("reply").endsWith(page.question->hint));
                click(page.question->answer);
                QCOMPARE(driver.text("reply"), "Right. " + page.question->praise);
            }
            if (&page != &pages.back()) {
                driver.click("nextPage");
            }
        }
        QCOMPARE(app::settings::statesInWatch.get(), 0);
        QVERIFY(!driver.find("nextPage").isEnabled() && driver.shown("startProgram") != nullptr);
        QVERIFY(!actions.deleteMaze->isEnabled() && !actions.moveMazeUp->isEnabled());
    }

    /// Where a page asks what comes next, one more step of the search must give its answer.
    void theSearchesAgreeWithTheQuestions() {
        int checked = 0;
        Driver driver;
        for (const app::Puzzle* puzzle : app::allPuzzles()) {
            for (const app::LessonPage& page : puzzle->lesson().pages) {
                if (!page.question || !page.view.stride) {
                    continue;
                }
                turnTo(driver, "lesson-" + puzzle->about().id, page.title);
                driver.press("Right");
                driver.settle();
                const int step = page.view.step + 1;
                const app::Track* track = driver.canvas().stage()->track().get();
                const auto* ghosts = dynamic_cast<const app::SearchTrack*>(track);
                QCOMPARE(page.question->answer,
                         page.question->isInDiagram
                             ? driver.diagram<app::TableDiagram>().squareOf(ghosts->clock().poseAt(step))
                         : ghosts != nullptr
                             ? ghosts->clock().poseAt(step).front()
                             : dynamic_cast<const app::DepthFirstTrack&>(*track).momentAt(step).stack.back());
                ++checked;
            }
        }
        QCOMPARE(checked, 5);
    }

    void aQuestionWaitsForItsOwnMomentAndMaze() {
        Driver driver;
        turnTo(driver, "lesson-ghostPuzzle", "Breadth-first search");
        for (const char* keys : {"Right", "Ctrl+F"}) {
            driver.press(keys);
            driver.settle();
            driver.clickCell({3, 2});
            QVERIFY(driver.shown("task") == nullptr && driver.shown("reply") == nullptr);
            driver.click("backToTask");
            driver.settle();
        }
        driver.press("Ctrl+Down Ctrl+Down Ctrl+Down Ctrl+Right Ctrl+Return");
        QVERIFY(driver.text("reply").startsWith("Right."));
    }

    void theCodeShowsOnlyWhenAskedFor() {
        Driver driver;
        turnTo(driver, "lesson-ghostPuzzle", "Not seen yet");
        QVERIFY(driver.shown("listing") == nullptr);
        driver.click("showCode");
        QVERIFY(litCode(driver).contains("if (dist[a][b][c] != -1) continue;"));
        driver.click("listingInPython");
        QVERIFY(litCode(driver).contains("if t in dist:"));
        driver.press("Esc");

        driver.click("inCpp");
        driver.press("Right Right");
        driver.settle();
        QCOMPARE(litCode(driver), (QStringList{"State s = waiting.front();", "waiting.pop();"}));
        driver.press("Ctrl+H F6");
        driver.settle();
        QVERIFY(driver.shown("code") != nullptr && !driver.find("inCpp").isEnabled());
        QVERIFY(driver.shown("listing") == nullptr && driver.shown("showCode") == nullptr);
    }

    void judgeWatchesAStarterFile() {
        Driver driver(m_home->write("maze.txt", ringText));
        driver.choose("startProgram");
        driver.click("startInCpp");
        driver.chooseFile(m_home->path("mine.cpp"));
        QCOMPARE(driver.awaitText("sourceName"), "mine.cpp");
        QVERIFY(m_home->read("mine.cpp").find("winningBoards") != std::string::npos);
        m_home->write("mine.cpp", "?");
        driver.awaitText("runAgain");
        driver.click("runAgain");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("headline"), "Compile error", 120'000);
    }

    void theListsAreCountedOnTheOpenMaze() {
        // The search expands [0], which has 2 moves, and then [1] and [2], which have 3 each.
        Driver driver(m_home->write("maze.txt", "6 3 1\n######\n#a  A#\n######\n"));
        driver.press("Ctrl+3 N");
        driver.awaitText("neighbourLists");
        driver.settle();
        QCOMPARE(driver.text("neighbourLists"), "Ghost a: cell 0 has the list {0, 1}");
        QVERIFY(driver.text("withoutLists").endsWith(": 15") && driver.text("withLists").endsWith(": 8"));
        driver.hover({1, 2});
        QCOMPARE(driver.text("pointedList"), "cell 1 has the list {1, 0, 2}");
        driver.click("backToSearch");
        QTRY_VERIFY(driver.shown("code"));
    }

    void keysPointInTheTableAndTheGraph() {
        Driver driver(m_home->write("maze.txt", pocketText));
        driver.press("Ctrl+3");
        driver.settle();
        driver.press("Ctrl+Right Ctrl+Up Ctrl+Return");
        QCOMPARE(driver.text("headline"), "Expanding [1][6]");

        driver.window().open(m_home->write("cow.txt", ringText));
        QTRY_COMPARE(driver.document().rules().kind(), PuzzleKind::Cow);
        driver.press("Ctrl+3");
        driver.settle();
        driver.press("Ctrl+Right Ctrl+Right Ctrl+Return");
        const auto& track = dynamic_cast<const app::DepthFirstTrack&>(*driver.canvas().stage()->track());
        QCOMPARE(track.momentAt(driver.playback().step()).writes.size(), 2);
    }

    void aPageLeadsBackToItsTask() {
        Driver driver;
        driver.choose("lesson-cowPuzzle");
        driver.settle();
        QVERIFY(!driver.answers().fileProblem());
        driver.press("Ctrl+1");
        QVERIFY(driver.shown("task") == nullptr);
        driver.click("backToTask");
        QVERIFY(driver.actions().playMode->isChecked() && driver.shown("task") != nullptr);
    }

    void theCowsTasksComeOutAsPromised() {
        Driver driver;
        turnTo(driver, "lesson-cowPuzzle", "Each board once");
        driver.press("N Right");
        QVERIFY(driver.text("caption").endsWith("But that board is counted already."));
        turnTo(driver, "lesson-cowPuzzle", "Why not?");
        driver.click("boardField");
        driver.press("M O O . . . . . M");
        driver.settle();
        QCOMPARE(driver.text("whyNot"), "To reach M33 she must cross O13, where she has already won.");
    }

    void aPageCanBeDrawnOnAndAnotherFileEndsTheLesson() {
        Driver driver;
        driver.choose("lesson-ghostPuzzle");
        driver.settle();
        driver.press("Ctrl+1 Ctrl+F");
        driver.settle();
        QVERIFY(driver.actions().drawMode->isChecked());
        QCOMPARE(driver.text("pageNumber"), "1 of 26");
        driver.press("Ctrl+Z");
        driver.window().open(m_home->write("maze.txt", "; One ghost\n" + std::string(pocketText)));
        QTRY_COMPARE(driver.document().count(), 1);
        QVERIFY(driver.shown("lessonBar") == nullptr);
    }

    void theRulesAreOneClickAway() {
        for (const app::Puzzle* puzzle : app::allPuzzles()) {
            const app::About about = puzzle->about();
            Driver driver(m_home->write("maze.txt", about.sampleInput.toStdString()));
            driver.settle();
            QCOMPARE(driver.answers().selected()->wording().summary.section(' ', 0, 0), about.sampleOutput);
            driver.click("rules");
            QCOMPARE(driver.find<QPlainTextEdit>("sampleInput").toPlainText(), about.sampleInput);
        }
    }
};

const bool hasLessonTest = test::addSuite<LessonTest>();

#include "lesson_test.moc"
