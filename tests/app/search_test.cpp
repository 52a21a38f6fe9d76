#include "model/settings.h"
#include "puzzles/cow/search/packed_state.h"
#include "puzzles/ghosts/search/successor_list.h"
#include "support/driver.h"

using namespace boomoo;
using namespace boomoo::test;

class SearchTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

private slots:
    void init() { m_home.emplace(); }

    void listsAnExpansionsSuccessors() {
        Driver driver(file("5 1 2\nab.AB"));
        driver.press("Ctrl+3");
        driver.settle();
        QCOMPARE(driver.text("state"), "The start is (0, 1)");
        driver.press("Right");
        QCOMPARE(driver.text("headline"), "3 states");
        const auto& list = driver.find<app::SuccessorList>("successors");
        QCOMPARE(list.count(), 6);
        QCOMPARE(list.rowText(0), "(0, 1) seen before");
        QCOMPARE(list.rowText(1), "(0, 0) same cell");
        QCOMPARE(list.rowText(4), "(1, 0) swap");
        QCOMPARE(list.rowText(5), "(1, 2) new");
    }

    void steppingBackRestoresThePicture_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"1", "2", "3", "L", "2 L"}) {
            QTest::newRow(keys) << QByteArray(pocketText.data()) << keys;
        }
        QTest::newRow("cow") << QByteArray(ringText.data()) << "Home";
    }

    void steppingBackRestoresThePicture() {
        QFETCH(QByteArray, text);
        QFETCH(QString, keys);
        app::settings::reducedMotion.set(1);
        Driver driver(file(text.toStdString()));
        driver.press("Ctrl+3");
        driver.settle();
        driver.press(keys);
        std::vector<QImage> pictures{driver.picture()};
        while (driver.playback().step() < std::min(driver.playback().steps(), 30)) {
            driver.press("Right");
            pictures.push_back(driver.picture());
        }
        QVERIFY(pictures.size() > 4 && pictures.front() != pictures.back());
        for (; !pictures.empty(); pictures.pop_back(), driver.press("Left")) {
            QCOMPARE(driver.picture(), pictures.back());
        }
    }

    void everySearchEndsWithThePlanAndIsCompared() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+3");
        for (const char* algorithm : {"breadthFirst", "bidirectional", "aStar"}) {
            driver.click(algorithm);
            driver.settle();
            driver.press("End");
            QCOMPARE(driver.text("state"), "A plan of 7 steps");
        }
        const QString states = driver.text("headline");
        driver.click("compare");
        for (int row = 0; row < 4; ++row) {
            QTRY_COMPARE(driver.text(QString("cell%1-2").arg(row)), "7 steps");
        }
        QCOMPARE(driver.text("cell2-3") + " states", states);
    }

    void showsAsMuchAsFits() {
        app::settings::memoryLimit.set(16);
        Random random(1);
        Driver driver(file(written(randomGhostMaze(random, 40, 40, 12, 0))));
        driver.press("Ctrl+3");
        driver.settle();
        QVERIFY(driver.text("remark").contains("too large for a plain search"));
        driver.press("End");
        QCOMPARE(driver.text("state"), "No answer yet");
    }

    void theCowsCountRisesToTheAnswer() {
        Driver driver(file(ringText));
        driver.press("Ctrl+3");
        driver.settle();
        QCOMPARE(driver.text("headline"), "0 boards");
        QCOMPARE(driver.find<app::PackedState>("packedState").value(), (1 << 5 | 1) << 18);
        driver.press("N");
        QCOMPARE(driver.text("headline"), "1 board");
        // She takes O22, M11, M33 and O13, and wins on O12, at row 1, column 3, with MOO.O...M.
        QCOMPARE(driver.find<app::PackedState>("packedState").value(),
                 (1 << 5 | 3) << 18 | 0b01'10'10'00'10'00'00'00'01);
        const int first = driver.playback().step();
        driver.press("N P");
        QCOMPARE(driver.playback().step(), first);
        driver.press("End");
        QCOMPARE(driver.text("headline"), "3 boards");
        QCOMPARE(driver.find<app::PaintedList>("gallery").count(), 3);
    }
};

QTEST_MAIN(SearchTest)
#include "search_test.moc"
