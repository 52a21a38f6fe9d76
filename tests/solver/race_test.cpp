#include "core/race.h"
#include "support/suites.h"

#include <QTest>

#include <semaphore>

using namespace boomoo;

class RaceTest : public QObject {
    Q_OBJECT

    static bool spendForEver(Budget& budget) {
        for (;;) {
            budget.work.spend(100);
        }
    }

private slots:
    void theLeastWorkWinsEvenIfItEndsLast() {
        Budget first({});
        Budget second = first.forAnotherThread();
        std::binary_semaphore secondHasEnded(0);
        const auto late = [&] {
            secondHasEnded.acquire();
            first.work.spend(50'000);
            return true;
        };
        const auto early = [&] {
            second.work.spend(60'000);
            secondHasEnded.release();
            return true;
        };
        QCOMPARE(race(std::array{Racer{first, late}, Racer{second, early}}), 0U);
    }

    void aWinnerCutsTheOthersOff() {
        Budget first({});
        Budget second = first.forAnotherThread();
        QCOMPARE(race(std::array{Racer{first, [&] { return spendForEver(first); }},
                                 Racer{second, [] { return true; }}}),
                 1U);
    }

    void aStopReachesEveryRacer() {
        std::stop_source source;
        Budget first({.stop = source.get_token()});
        Budget second = first.forAnotherThread();
        const auto stop = [&source] { return !source.request_stop(); };
        QCOMPARE(first.run([&] {
            race(std::array{Racer{first, stop}, Racer{second, [&] { return spendForEver(second); }}});
        }),
                 Reason::Stopped);
    }
};

const bool hasRaceTest = test::addSuite<RaceTest>();

#include "race_test.moc"
