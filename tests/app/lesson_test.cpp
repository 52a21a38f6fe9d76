#include "support/driver.h"
#include "support/suites.h"

using namespace boomoo;
using namespace boomoo::test;

class LessonTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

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
            QVERIFY(!view.showsDiagram || isOn("showStates"));
            QVERIFY(!view.stride ||
                    isOn(std::array{"byLines", "byStates", "byLayers"}[static_cast<int>(*view.stride)]));
            QVERIFY(view.variant == 0 ||
                    (view.mode == app::Mode::Watch
                         ? isOn("collision") || isOn("askWhyNot")
                         : isOn(std::array{"breadthFirst", "twoWay", "aStar", "race"}[view.variant])));
            QVERIFY(view.step == 0 || driver.playback().step() == view.step);
            if (&page != &pages.back()) {
                driver.click("nextPage");
            }
        }
        QCOMPARE(app::settings::statesInWatch.get(), 0);
        QVERIFY(driver.shown("nextPage") == nullptr);
        driver.click("judgeAfterLesson");
        QVERIFY(driver.actions().judgeMode->isChecked() && driver.shown("judgeAfterLesson") == nullptr);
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
        driver.choose("lesson-cowPuzzle");
        driver.press("PgDown PgDown PgDown PgDown PgDown");
        driver.settle();
        driver.press("N Right");
        QVERIFY(driver.text("caption").endsWith("But that board is counted already."));
        driver.press("PgDown");
        driver.settle();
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
        QCOMPARE(driver.text("pageNumber"), "1 of 8");
        driver.press("Ctrl+Z");
        driver.window().open(m_home->write("maze.txt", "; One ghost\n" + std::string(pocketText)));
        QTRY_COMPARE(driver.document().count(), 1);
        QVERIFY(driver.shown("lessonBar") == nullptr);
    }

    void theRulesAreOneClickAway() {
        Driver driver(m_home->write("maze.txt", ringText));
        driver.click("rules");
        QVERIFY(driver.text("rulesNotice").startsWith(driver.window().bench().puzzle().about().rules));
    }
};

const bool hasLessonTest = test::addSuite<LessonTest>();

#include "lesson_test.moc"
