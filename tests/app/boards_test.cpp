// These tests cover the graph of the cow's boards, and "why not this board?".
#include "puzzles/cow/boards/board_diagram.h"
#include "puzzles/cow/watch/board_question.h"
#include "support/brute_force.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QClipboard>

using namespace boomoo;
using namespace boomoo::test;

class BoardsTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    static const app::BoardDiagram& graph(const Driver& driver) {
        return driver.diagram<app::BoardDiagram>();
    }

    static void clickBoard(Driver& driver, const std::string& board) {
        const int node = graph(driver).graph().find(*Board::fromText(board));
        driver.clickDiagram(graph(driver).placesAt(driver.playback().time()).at(node).center());
        driver.settle();
    }

    static std::set<std::string> shownBoards(const Driver& driver) {
        std::set<std::string> boards;
        for (const auto& [node, place] : graph(driver).placesAt(driver.playback().time())) {
            boards.insert(graph(driver).graph().nodes[node].board.text());
        }
        return boards;
    }

    /// To reach M33 she must cross the win, M22 behind O21, and O31 behind a wall.
    static constexpr std::string_view rowText = "5\nBBBM11O12O13M33\nO21############\nM22############\n"
                                                "###############\nO31############\n";

private slots:
    void init() {
        m_home.emplace();
        app::settings::speed.set(app::settings::speed.highest);
    }

    void showsEveryBoardAndWalksToTheChosenOne() {
        Driver driver(file(ringText));
        driver.settle();
        driver.click("showStates");
        std::set<std::string> boards;
        for (const auto& [board, cells] : cowStates(cowMaze(ringText))) {
            boards.insert(board);
        }
        QCOMPARE(shownBoards(driver), boards);

        clickBoard(driver, "M...O....");
        QCOMPARE(driver.find("liveBoard").accessibleDescription(), "M...O....");
        QCOMPARE(driver.playback().step(), 4);
    }

    void noTwoBoardsOverlap() {
        Random random(1);
        std::set<bool> folded;
        for (int round = 0; round < 200; ++round) {
            const BoardGraph boards = *boardGraph(randomCowMaze(random, 4, 25, 70));
            const app::BoardLayout layout(boards);
            folded.insert(layout.isFolded());
            const app::BoardLayout::Places places = layout.placesFor(std::array{0});
            for (const auto& [node, place] : places) {
                QVERIFY(QRectF({}, layout.bounds()).contains(place));
                QCOMPARE(
                    std::ranges::count_if(
                        places, [own = place](const auto& other) { return other.second.intersects(own); }),
                    1);
            }
        }
        QCOMPARE(folded.size(), 2);
    }

    void aLargeGraphUnfoldsRoundTheChosenBoard() {
        Driver driver(file(written(everyWinMaze())));
        driver.settle();
        driver.click("showStates");
        clickBoard(driver, ".........");
        QCOMPARE(shownBoards(driver).size(), 1 + 18);
        clickBoard(driver, "....M....");
        QCOMPARE(shownBoards(driver).size(), 1 + 18 + 16);
        QVERIFY(shownBoards(driver).contains("O...M...."));
    }

    void theSearchLightsTheGraphUp() {
        Driver driver(file(ringText));
        driver.press("Ctrl+3");
        driver.settle();
        driver.press("L");
        const auto lit = [&driver] {
            return std::ranges::count(graph(driver).litAt(driver.playback().step()), true);
        };
        for (int boards = 1; boards <= std::ssize(cowStates(cowMaze(ringText)));
             ++boards, driver.press("Right")) {
            QCOMPARE(lit(), boards);
        }
        driver.press("E Home");
        clickBoard(driver, "MOO......");
        QVERIFY(driver.text("caption").endsWith("she wins!"));
        QCOMPARE(driver.find("liveBoard").accessibleDescription(), "MOO......");
    }

    void saysWhySoMany_data() {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("why");
        QTest::newRow("free choices") << QByteArray("M21######M33\nBBB.........\nM11#########\nO12O13######")
                                      << "She can spell MOO only as M11 O12 O13. On the way she can take or "
                                         "leave each of M21 and M33: 2 × 2 = 4 boards.";
        QTest::newRow("one behind another")
            << QByteArray("############\nBBBM21M33###\nM11#########\nO12O13######")
            << "She can spell MOO only as M11 O12 O13. Her boards differ in which of M21 and M33 she takes "
               "on the way, though not every choice is open to her.";
        QTest::newRow("no choice")
            << QByteArray("############\nBBBO12O13M11\n############\n############")
            << "She can spell MOO only as M11 O12 O13. Every walk that wins writes the same letters.";
        QTest::newRow("both at once")
            << QByteArray("BBBO12O13O21\n#########O31\n#########M11\n############")
            << "She can spell MOO as M11 O12 O13 (1 board) and M11 O21 O31 (1 board). A board with several "
               "such lines counts once; she has 1 of those.";
    }

    void saysWhySoMany() {
        QFETCH(QByteArray, rows);
        Driver driver(file("4\n" + rows.toStdString()));
        driver.settle();
        QTEST(driver.text("why"), "why");
    }

    void saysWhyNot_data() {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QString>("answer");
        QTest::newRow("behind a win")
            << "MOO.....M" << "To reach M33 she must cross O13, where she has already won.";
        QTest::newRow("behind a letter")
            << "M O O\r\n. M .\r\n. . .\r\n"
            << "To reach M22 she must cross O21, which writes a letter that does not belong on this board.";
        QTest::newRow("behind a wall") << "moo/___/o__" << "Walls cut her off from O31.";
        QTest::newRow("wide characters") << "ＭＯＯ。。．？M？" << "The maze has no paper M32.";
        QTest::newRow("no paper") << "MOO…?M?" << "The maze has no paper M32.";
        QTest::newRow("no line") << "MO......." << "No row, column or diagonal of this board reads MOO.";
    }

    void saysWhyNot() {
        QFETCH(QString, board);
        Driver driver(file(rowText));
        driver.settle();
        QGuiApplication::clipboard()->setText(board);
        driver.press("Ctrl+V");
        driver.settle();
        QTEST(driver.text("whyNot"), "answer");
        QCOMPARE(driver.document().count(), 1);
        driver.press("B");
        driver.click("clearFilter");
        QVERIFY(driver.shown("whyNot") == nullptr && driver.shown("gallery") != nullptr);
    }

    void anEmptyFilterGivesTheAnswerToo() {
        Driver driver(file(rowText));
        driver.settle();
        driver.press("B");
        driver.clickSquare("filter", 8);
        driver.settle();
        QCOMPARE(driver.text("whyNot"), "To reach M33 she must cross O13, where she has already won.");
        QCOMPARE(driver.text("boardField"), "????????M");
    }

    void takesATypedBoard() {
        Driver driver(file(rowText));
        driver.settle();
        driver.click("askWhyNot");
        driver.press("M O O O . . . .");
        QVERIFY(driver.text("whyNot").startsWith("A board has nine squares"));
        driver.press(".");
        driver.settle();
        QCOMPARE(driver.text("whyNot"), "It matches 1 winning board.");
        QCOMPARE(driver.find("liveBoard").accessibleDescription(), "MOOO.....");
        QVERIFY(!app::BoardQuestion::read("MOO..X..."));
    }

    void aHiddenAnswerHasNoGraph() {
        Driver driver(file(ringText));
        driver.settle();
        driver.press("Ctrl+B Ctrl+H");
        QVERIFY(driver.canvas().stage()->exhibit().diagram == nullptr);
        driver.press("F6");
        QVERIFY(driver.canvas().stage()->exhibit().diagram != nullptr);
    }
};

const bool hasBoardsTest = test::addSuite<BoardsTest>();

#include "boards_test.moc"
