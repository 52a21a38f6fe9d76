#include "model/job.h"
#include "model/settings.h"
#include "support/driver.h"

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

private slots:
    void init() { m_home.emplace(); }

    void aStaleResultIsDropped() {
        std::binary_semaphore mayEnd(0);
        std::vector<int> delivered;
        const auto take = [&delivered](int result) { delivered.push_back(result); };
        Job job;
        job.start(
            [&](const Job::Worker& worker) {
                mayEnd.acquire();
                worker.post([&take] { take(0); });
                return 1;
            },
            take);
        job.start([](const Job::Worker&) { return 2; }, take);
        QTRY_COMPARE(delivered, std::vector{2});
        mayEnd.release();
        job.drain();
        QCoreApplication::processEvents();
        QCOMPARE(delivered, std::vector{2});
    }

    void aLongSolveShowsProgressAndStops() {
        Driver driver(slowFile());
        QTRY_VERIFY(driver.answers().progress().work > 0);
        QTRY_VERIFY(driver.answers().of(driver.document().mazes()[1]) != nullptr);
        QVERIFY(driver.answers().isSolvingSelected());
        driver.click("stopButton");
        driver.settle();
        QVERIFY(driver.text("remark").contains("The search was stopped."));
        driver.press("F5");
        QVERIFY(driver.answers().isSolvingSelected());
        driver.press("Esc");
        driver.settle();
        QVERIFY(driver.shown("retryButton") != nullptr);
    }

    void aBetterPlanIsNotSwappedUnderAPlayback() {
        Driver driver(m_home->write("jam.txt", written(jammedMaze())));
        QTRY_VERIFY_WITH_TIMEOUT(driver.text("remark").endsWith("still searching"), 30'000);
        driver.press("[ [ Space");
        const app::TrackPtr playing = driver.canvas().stage()->track();
        driver.press("Esc");
        QTRY_VERIFY(driver.text("remark").startsWith("Not proven shortest."));
        QVERIFY(driver.playback().isPlaying());
        QCOMPARE(driver.canvas().stage()->track(), playing);
    }

    void theUsersLimitsHold() {
        Driver driver(slowFile());
        driver.window().bench().action("limits")->trigger();
        driver.press("Ctrl+A 1 Return F5");
        driver.settle();
        QVERIFY2(driver.text("remark").contains("time limit of 1 s"), qPrintable(driver.text("remark")));
    }

    void anEditNeverKeepsTheOldAnswer() {
        Driver driver(m_home->write("pocket.txt", pocketText));
        driver.settle();
        driver.window().bench().document.replace(endlessMaze());
        QVERIFY(driver.text("headline") != "7 steps");
        driver.press("Ctrl+Z");
        driver.settle();
        QCOMPARE(driver.text("headline"), "7 steps");
    }

    void leavingASlowMazeShowsTheNextAtOnce() {
        Driver driver(slowFile());
        driver.press("PgDown");
        QTRY_COMPARE(driver.text("headline"), "7 steps");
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

QTEST_MAIN(BackgroundTest)
#include "background_test.moc"
