#include "model/settings.h"
#include "modes/search/code_view.h"
#include "modes/search/queue_view.h"
#include "puzzles/cow/search/packed_state.h"
#include "puzzles/ghosts/search/race_track.h"
#include "puzzles/ghosts/search/successor_list.h"
#include "support/brute_force.h"
#include "support/driver.h"
#include "support/suites.h"

using namespace boomoo;
using namespace boomoo::test;

class SearchTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    static QString litLine(const Driver& driver) { return driver.find<app::CodeView>("code").litLine(); }

    static QStringList queue(const Driver& driver, const QString& name = "queue") {
        QStringList texts{driver.find<app::QueueView>(name).heading()};
        for (const app::QueueView::Entry& entry : driver.find<app::QueueView>(name).entries()) {
            texts << (entry.text + ' ' + entry.detail).trimmed();
        }
        return texts;
    }

    static QString remark(const Driver& driver) { return driver.text("remark").replace(QChar::Nbsp, ' '); }

private slots:
    void init() { m_home.emplace(); }

    void listsAnExpansionsSuccessors() {
        Driver driver(file("5 1 2\nab.AB"));
        driver.press("Ctrl+3");
        driver.settle();
        QCOMPARE(driver.text("headline"), "Start at [0][1]");
        driver.press("Right");
        QCOMPARE(driver.text("heading"), "3 STATES · 1 EXPANDED");
        QCOMPARE(queue(driver), (QStringList{"Queue: 2 waiting", "[0][2]", "[1][2]"}));
        const auto& list = driver.find<app::SuccessorList>("successors");
        QCOMPARE(list.count(), 6);
        QCOMPARE(list.rowText(0), "[0][1] seen before");
        QCOMPARE(list.rowText(1), "[0][0] same cell");
        QCOMPARE(list.rowText(4), "[1][0] swap");
        QCOMPARE(list.rowText(5), "[1][2] new");
    }

    void lightsTheLinesInTheirOrder() {
        Driver driver(file("5 1 2\nab.AB"));
        driver.press("Ctrl+3");
        driver.settle();
        driver.press("I");
        QStringList lines;
        for (int line = 0; line < 13; ++line) {
            driver.press("Right");
            lines << litLine(driver).section(' ', 0, 1);
        }
        // Both stay, which was seen; b goes left, onto a; b goes right, which is new.
        QCOMPARE(lines.join('|'), "while queue|s ←|for each|if two|if dist[t]|for each|if two|for each|if "
                                  "two|if dist[t]|dist[t] ←|if t|for each");
        driver.press("Left Left");
        QCOMPARE(remark(driver), "[0][2] lies 1 step from the start, and joins the back of the queue.");
        QCOMPARE(queue(driver), (QStringList{"Queue: 1 waiting", "[0][2]"}));
        driver.press("Left");
        QCOMPARE(queue(driver), QStringList{"Queue: 0 waiting"});
        driver.press("E");
        QCOMPARE(driver.text("position"), "State 1 of " + QString::number(driver.playback().steps()));
    }

    void aStarShowsItsHeapAndWhereHComesFrom() {
        Driver driver(file("5 1 2\nab.AB"));
        driver.press("Ctrl+3 3");
        driver.settle();
        driver.press("Right");
        QVERIFY(remark(driver).startsWith("f = g + h = 0 + 3 = 3.") && remark(driver).endsWith("a 3, b 3."));
        QCOMPARE(queue(driver),
                 (QStringList{"Heap, by g + h = f: 2 waiting", "[1][2] 1 + 2 = 3", "[0][2] 1 + 3 = 4"}));
    }

    void theTwoSidesAddUp() {
        Driver driver(file("7 1 1\n...a..A"));
        driver.press("Ctrl+3 2");
        driver.settle();
        driver.press("Right");
        QCOMPARE(queue(driver), (QStringList{"q[0], from the start: 2 waiting", "[2]", "[4]"}));
        QCOMPARE(queue(driver, "goalQueue"), (QStringList{"q[1], from the goal: 1 waiting", "[6]"}));
        driver.press("End");
        QCOMPARE(
            remark(driver),
            "The sides meet between [4] and [5]. That makes 1 from the start + 1 + 1 to the goal = 3 steps.");
        QCOMPARE(litLine(driver), "return d[i][s] + 1 + d[j][t]");
    }

    void playsWhileItIsStillRecorded() {
        Random random(1);
        Driver driver(file(written(randomGhostMaze(random, 20, 20, 4, 0))));
        driver.press("Ctrl+3 E");
        QTRY_VERIFY_WITH_TIMEOUT(driver.playback().steps() > 0, 120'000);
        const int first = driver.playback().steps();
        driver.press("Right");
        const QString headline = driver.text("headline");
        QVERIFY(headline.startsWith("Expanding") && driver.canvas().stage()->isBusy());

        QTRY_VERIFY_WITH_TIMEOUT(driver.playback().steps() > first + 1, 120'000);
        QCOMPARE(driver.playback().step(), 1);
        const int longer = driver.playback().steps();
        driver.press("Esc");
        driver.settle();
        QVERIFY(driver.playback().steps() > longer);
        QCOMPARE(driver.text("headline"), headline);
    }

    void aMazeThatIsSolvedAlreadyHasNothingToSearch() {
        Driver driver(file("3 1 2\na.b\nA at 0 0\nB at 0 2"));
        for (const char* keys : {"Ctrl+3", "2 I", "3 L", "4"}) {
            driver.press(keys);
            driver.settle();
            driver.press("End");
            QVERIFY(!driver.picture().isNull());
            QVERIFY(
                remark(driver).contains(keys[0] == '4' ? "done after 0 states" : "The start is the goal"));
        }
    }

    void steppingBackRestoresThePicture_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"1", "2", "3", "4", "L", "2 L", "3 I", "Ctrl+B"}) {
            QTest::newRow(keys) << QByteArray(pocketText.data()) << keys;
        }
        QTest::newRow("one ghost") << QByteArray("5 2 1\na....\n.#.#A") << "2 I";
        for (const char* keys : {"I", "E", "L"}) {
            QTest::addRow("cow %s", keys) << QByteArray(ringText.data()) << keys;
        }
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

    void everySearchEndsWithThePlanAndRunsTheRace() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+3");
        std::vector<int> expanded;
        for (const char* algorithm : {"breadthFirst", "twoWay", "aStar"}) {
            driver.click(algorithm);
            driver.settle();
            driver.press("End");
            QCOMPARE(driver.text("headline"), "A plan of 7 steps");
            expanded.push_back(driver.playback().steps() - 1);
        }
        driver.click("race");
        driver.settle();
        QCOMPARE(driver.playback().steps(), std::ranges::max(expanded));
        const auto& race = dynamic_cast<const app::RaceTrack&>(*driver.canvas().stage()->track());
        QCOMPARE(race.standingAt(std::ranges::min(expanded) - 1), "Which expands the fewest states?");
        QCOMPARE(race.figuresAt(3)[1], (QStringList{"Breadth-first", "3"}));
        driver.press("End");
        const QList<QStringList> figures = race.figuresAt(driver.playback().step());
        for (int row = 0; row < 4; ++row) {
            QCOMPARE(figures.at(row + 1).mid(1, 2),
                     (QStringList{row < 3 ? QString::number(expanded[row]) : "–", "7 steps"}));
        }
        QCOMPARE(driver.text("headline"),
                 figures[1 + std::ranges::min_element(expanded) - expanded.begin()].front() +
                     " is done first");
    }

    void tellsTheTruthAboutAnImpossibleMaze() {
        Driver driver(file("6 1 2\naB..Ab"));
        driver.press("Ctrl+3 2");
        driver.settle();
        driver.press("End");
        QVERIFY(remark(driver).startsWith("One side has run out"));
        driver.press("4");
        driver.settle();
        driver.press("End");
        QCOMPARE(driver.text("headline"), "A tie for first place"); // Breadth-first and A* see all 15 states.
    }

    void showsAsMuchAsFits() {
        app::settings::memoryLimit.set(16);
        Random random(1);
        Driver driver(file(written(randomGhostMaze(random, 40, 40, 12, 0))));
        driver.press("Ctrl+3");
        driver.settle();
        QVERIFY(driver.text("remark").contains("too large for a plain search"));
        driver.press("End");
        QCOMPARE(driver.text("headline"), "No answer yet");
    }

    void theCowsLinesAndStack() {
        Driver driver(file(ringText));
        driver.press("Ctrl+3");
        driver.settle();
        driver.press("I");
        QStringList lines;
        for (int line = 0; line < 9; ++line) {
            driver.press("Right");
            lines << litLine(driver).left(5);
        }
        // She goes down to a new state, and then looks back up at her start.
        QCOMPARE(lines.join('|'), "for e|b ← b|if (n|seen.|visit|if bo|for e|b ← b|if (n");
        QVERIFY(driver.text("caption").endsWith("skip it."));
        QCOMPARE(queue(driver, "stack"), (QStringList{"Stack, top first: 2 deep", "(2, 1)", "(1, 1)"}));
        driver.press("N");
        QCOMPARE(litLine(driver), "wins.add(board); return");
        QCOMPARE(driver.text("headline"), "1 winning board");
        driver.press("Left");
        QCOMPARE(driver.text("headline"), "0 winning boards");

        int states = 0;
        for (const auto& [board, cells] : cowStates(cowMaze(ringText))) {
            states += static_cast<int>(cells.size());
        }
        driver.press("E End");
        QCOMPARE(driver.text("remark"), QString("%1 states seen").arg(states));
        QCOMPARE(driver.playback().steps(), states);
    }

    void theCowsCountRisesToTheAnswer() {
        Driver driver(file(ringText));
        driver.press("Ctrl+3");
        driver.settle();
        QCOMPARE(driver.text("headline"), "0 winning boards");
        QVERIFY(driver.shown("packedState") == nullptr);
        driver.click("showBits");
        QCOMPARE(driver.find<app::PackedState>("packedState").value(), (1 << 5 | 1) << 18);
        driver.press("N");
        QCOMPARE(driver.text("headline"), "1 winning board");
        // She takes O22, M11, M33 and O13, and wins on O12, at row 1, column 3, with MOO.O...M.
        QCOMPARE(driver.find<app::PackedState>("packedState").value(),
                 (1 << 5 | 3) << 18 | 0b01'10'10'00'10'00'00'00'01);
        const int first = driver.playback().step();
        driver.press("N P");
        QCOMPARE(driver.playback().step(), first);
        driver.press("End");
        QCOMPARE(driver.text("headline"), "3 winning boards");
        QCOMPARE(driver.find<app::PaintedList>("gallery").count(), 3);
    }
};

const bool hasSearchTest = test::addSuite<SearchTest>();

#include "search_test.moc"
