#include "model/job.h"
#include "model/settings.h"
#include "puzzles/ghosts/ghost_answer.h"
#include "support/driver.h"
#include "support/scripted_puzzle.h"
#include "support/suites.h"

#include <QScreen>

#include <semaphore>

using namespace boomoo;
using namespace boomoo::test;
using app::Job;

class BackgroundTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    /// The endless maze, and after it the pocket.
    QString slowFile() const {
        return m_home->write("slow.txt", writeMazes(std::vector<Maze>{endlessMaze(), ghostMaze(pocketText)}));
    }

    static GhostSolution solutionOf(const Driver& driver) {
        const auto answer = app::ghostAnswer(driver.answers().selected());
        return answer ? answer->solution : GhostSolution();
    }

private slots:
    void init() { m_home.emplace(); }

    void aStaleResultIsDropped() {
        std::binary_semaphore mayEnd(0);
        std::binary_semaphore hasPosted(0);
        std::vector<int> delivered;
        const auto take = [&delivered](int result) { delivered.push_back(result); };
        Job job([](const QString& cause) { QFAIL(qPrintable(cause)); });
        job.start(
            [&](const Job::Worker& worker) {
                mayEnd.acquire();
                worker.post([&take] { take(0); });
                hasPosted.release();
                return 1;
            },
            take);
        job.start([](const Job::Worker&) { return 2; }, take);
        QTRY_COMPARE(delivered, std::vector{2});
        mayEnd.release();
        hasPosted.acquire();
        QCoreApplication::processEvents();
        QCOMPARE(delivered, std::vector{2});
    }

    void aResultMayDestroyItsJob() {
        auto job = std::make_unique<Job>([](const QString& cause) { QFAIL(qPrintable(cause)); });
        int results = 0;
        job->start(
            [&job](const Job::Worker& worker) {
                worker.post([&job] { job.reset(); });
                return 1;
            },
            [&results](int) { ++results; });
        QTRY_VERIFY(!job);
        QCOMPARE(results, 0);
    }

    void aMissingWidgetFailsATest() {
        const Driver driver;
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, driver.text("headline"));
    }

    void workThatThrowsIsReported() {
        QStringList causes;
        int results = 0;
        Job job([&causes](const QString& cause) { causes << cause; });
        const auto count = [&results](int) { ++results; };
        job.start([](const Job::Worker&) -> int { throw std::logic_error("broken"); }, count);
        QTRY_COMPARE(causes.size(), 1);
        QVERIFY(causes.front().endsWith("broken") && !job.isRunning());
        job.start([](const Job::Worker&) -> int { throw std::bad_alloc(); }, count);
        QTRY_COMPARE(causes.size(), 2);
        job.start([](const Job::Worker&) { return 1; }, count);
        QTRY_COMPARE(results, 1);
    }

    void aStoppedCheckDoesNotVouchForTheRules() {
        const GhostMaze maze = ghostMaze(pocketText);
        std::stop_source source;
        source.request_stop();
        QCOMPARE(app::GhostPuzzle().solve(maze, {.stop = source.get_token()}, {})->scan.limit.id,
                 Fact::Id::Stopped);

        Driver driver(slowFile());
        driver.press("Ctrl+1 Esc");
        driver.settle();
        const QAbstractItemModel* problems = driver.find<QListView>("problems").model();
        QVERIFY(problems->index(problems->rowCount() - 1, 0)
                    .data()
                    .toString()
                    .endsWith(worded(Fact::Id::Stopped)));
        QVERIFY(!driver.text("status").contains("Within"));
    }

    void aLongSolveShowsProgressAndStops() {
        Driver driver(slowFile());
        QTRY_VERIFY(driver.answers().progress().work > 0);
        QTRY_VERIFY(driver.answers().of(driver.document().maze(1)) != nullptr);
        QVERIFY(driver.answers().isSolvingSelected());
        driver.click("stopButton");
        driver.settle();
        QCOMPARE(solutionOf(driver).reason, Reason::Stopped);
        driver.press("F5");
        QVERIFY(driver.answers().isSolvingSelected());
        driver.press("Esc");
        driver.settle();
        QVERIFY(driver.shown("retryButton") != nullptr);
    }

    void aLongListRepaintsOnlyForTheMazesInView() {
        struct PaintCounter : QObject {
            int paints = 0;

            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                paints += event->type() == QEvent::Paint ? 1 : 0;
                return false;
            }
        } counter;
        constexpr int inView = 20;
        constexpr int outOfView = 100;
        ScriptedPuzzle puzzle;
        const std::vector<Maze> mazes(inView + outOfView + 1, ghostMaze(pocketText));
        Driver driver(m_home->write("many.txt", writeMazes(mazes)), {&puzzle});
        const auto answered = [&driver] {
            return std::ranges::count_if(driver.document().mazes(), [&driver](const app::MazePtr& maze) {
                return driver.answers().of(maze) != nullptr;
            });
        };
        // Answers are let through until the selected maze and all those in view have theirs.
        while (!driver.answers().selected() || answered() < inView) {
            const auto before = answered();
            puzzle.finish();
            QTRY_COMPARE(answered(), before + 1);
        }
        QCoreApplication::processEvents();

        QWidget* list = driver.find<QListView>("mazeList").viewport();
        list->installEventFilter(&counter);
        puzzle.finish(static_cast<int>(inView + outOfView - answered()));
        QTRY_COMPARE(answered(), inView + outOfView);
        QCoreApplication::processEvents();
        QCOMPARE(counter.paints, 0);
        puzzle.finish(); // The last answer ends the work, which does repaint.
        QTRY_VERIFY(counter.paints > 0);
    }

    void theListShowsAnAnswerWhileOthersAreStillSought() {
        const std::vector<Maze> mazes{ghostMaze(pocketText), endlessMaze(), ghostMaze(pocketText)};
        Driver driver(m_home->write("three.txt", writeMazes(mazes)));
        QTRY_VERIFY(driver.answers().of(driver.document().mazes().back()) != nullptr);
        QCoreApplication::processEvents();
        QVERIFY(driver.answers().isSolving());
        const auto onScreen = [&driver] {
            return driver.window().screen()->grabWindow(driver.window().winId()).toImage();
        };
        const QImage shown = onScreen();
        driver.find<QListView>("mazeList").viewport()->repaint();
        QVERIFY(!shown.isNull());
        QCOMPARE(onScreen(), shown);
    }

    void aBetterPlanIsNotSwappedUnderAPlayback() {
        const auto planWithWaits = [](int waits) {
            Plan plan = *solve(ghostMaze(pocketText)).plan;
            for (Path& path : plan.paths) {
                path.insert(path.begin(), waits, path.front());
            }
            return plan;
        };
        ScriptedPuzzle puzzle;
        Driver driver(m_home->write("pocket.txt", pocketText), {&puzzle});
        puzzle.report(planWithWaits(3));
        QTRY_COMPARE(driver.playback().steps(), 10);
        puzzle.report(planWithWaits(2)); // Nobody is watching yet, so this one is shown at once.
        QTRY_COMPARE(driver.playback().steps(), 9);

        driver.press("Ctrl+L Right Space");
        puzzle.report(planWithWaits(1));
        QTRY_COMPARE(driver.text("headline"), "8 steps");
        QVERIFY(driver.playback().isPlaying());
        QCOMPARE(driver.playback().steps(), 9);
        driver.click("newerPlan");
        QCOMPARE(driver.playback().steps(), 8);

        driver.press("End");
        puzzle.finish();
        QTRY_COMPARE(driver.text("headline"), "7 steps");
        QCOMPARE(driver.playback().steps(), 8);
        driver.press("Home");
        QTRY_COMPARE(driver.playback().steps(), 7);
    }

    void theUsersLimitsHold() {
        Driver driver(slowFile());
        driver.choose("limits");
        driver.press("Ctrl+A 1 Return F5");
        driver.settle();
        QVERIFY(driver.text("remark").contains(worded(Fact::Id::TimeLimit, {1'000'000'000})));
    }

    void anEditNeverKeepsTheOldAnswer() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.settle();
        driver.window().bench().document().replace(endlessMaze());
        QVERIFY(driver.answers().isSolvingSelected() && driver.text("headline") != "7 steps");
        driver.press("Ctrl+Z");
        driver.settle();
        QCOMPARE(driver.text("headline"), "7 steps");
    }

    void leavingASlowMazeShowsTheNextAtOnce() {
        Driver driver(slowFile());
        driver.press("PgDown");
        QTRY_COMPARE(driver.awaitText("headline"), "7 steps");
    }

    /// With a day to spend, this ends only if closing stops every job.
    void closingMidSolveEnds() {
        app::settings::timeLimit.set(86'400);
        Driver driver(slowFile());
        driver.press("Ctrl+3");
        QVERIFY(driver.answers().isSolving());
        QVERIFY(driver.window().close());
    }
};

const bool hasBackgroundTest = test::addSuite<BackgroundTest>();

#include "background_test.moc"
