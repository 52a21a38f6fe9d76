#include "support/driver.h"
#include "support/suites.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

using namespace boomoo;
using namespace boomoo::test;

class DrawTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    QString file(std::string_view text) const { return m_home->write("maze.txt", text); }

    /// Undoes everything, then redoes it. Returns the number of steps, or -1 if the maze does not come back.
    static int undoAndRedoAll(Driver& driver, const std::string& blank) {
        const std::string drawn = driver.mazeText();
        const int steps = driver.document().history().index();
        driver.press(QString("Ctrl+Z ").repeated(steps).trimmed());
        const bool wasBlank = driver.mazeText() == blank;
        driver.press(QString("Ctrl+Shift+Z ").repeated(steps).trimmed());
        return wasBlank && driver.mazeText() == drawn ? steps : -1;
    }

    QString saveAndReopen(Driver& driver) const {
        driver.press("Ctrl+S");
        driver.chooseFile(m_home->path("drawn.txt"));
        driver.press("Ctrl+W Ctrl+O");
        driver.chooseFile(m_home->path("drawn.txt"));
        return QTest::qWaitFor([&] { return driver.answers().selected() != nullptr; })
                   ? driver.text("headline")
                   : QString();
    }

private slots:
    void init() { m_home.emplace(); }

    void newMakesThePuzzleThatHasTheFocus_data() {
        QTest::addColumn<QString>("keys");
        QTest::newRow("by arrow") << "Ctrl+N Shift+Tab Left Return";
        QTest::newRow("by tab") << "Ctrl+N Shift+Tab Shift+Tab Return";
    }

    void newMakesThePuzzleThatHasTheFocus() {
        QFETCH(QString, keys);
        Driver driver(file(ringText));
        driver.press(keys);
        QTRY_VERIFY(std::holds_alternative<GhostMaze>(*driver.document().maze()));
    }

    void aDropThatIsRefusedSaysWhy() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+1");
        driver.drag({{1, 2}, {2, 2}});
        QVERIFY(driver.text("toast").contains("on a wall"));
        driver.drag({{1, 2}, {1, 6}});
        QCOMPARE(driver.text("toast"), "That cell is taken by goal A.");
        QCOMPARE(driver.mazeText(), pocketText);
    }

    void drawsAGhostMazeFromNothing() {
        Driver driver;
        driver.press("Ctrl+N 9 Tab 4 Return");
        const std::string blank = driver.mazeText();
        driver.press("Ctrl+= Shift+Left");
        driver.drag({{2, 1}, {2, 3}});
        driver.click("ghost");
        driver.clickCell({1, 1});
        driver.press("Shift+Right Shift+Right");
        driver.clickCell({1, 6});
        driver.drag({{1, 7}, {1, 2}});
        driver.press("W");
        driver.drag({{2, 7}, {2, 4}});
        QVERIFY(!driver.canvas().isFitted());
        QTRY_COMPARE(driver.awaitText("headline"), "Impossible");
        driver.clickCell({2, 4}, Qt::RightButton);
        QTRY_COMPARE(driver.awaitText("headline"), "7 steps");
        QCOMPARE(undoAndRedoAll(driver, blank), 6);
        QCOMPARE(saveAndReopen(driver), "7 steps");
        QCOMPARE(m_home->read("drawn.txt"), pocketText);
    }

    void drawsACowMazeFromNothing() {
        Driver driver;
        driver.click("draw-cowPuzzle");
        driver.press("5 Return");
        const std::string blank = driver.mazeText();
        driver.clickCell({2, 2});
        driver.click("cow");
        driver.clickCell({2, 1});
        driver.drag({{2, 1}, {1, 1}});
        driver.click("paper");
        driver.clickCell({1, 2});
        driver.clickSquare("paperSquare", 8);
        driver.clickCell({3, 3});
        driver.click("letterO");
        driver.clickSquare("paperSquare", 4);
        driver.clickCell({3, 1});
        driver.press("Up Up Right Right 2 Return Down 3 Return");
        QCOMPARE(undoAndRedoAll(driver, blank), 8);
        QCOMPARE(saveAndReopen(driver), "3 winning boards");
        QCOMPARE(m_home->read("drawn.txt"), ringText);
    }

    void drawsByKeysAlone() {
        Driver driver;
        driver.press("Ctrl+N 9 Tab 4 Return");
        driver.press("L Down Return Right Right Right Right Right Right Return B Left Left Left Delete");
        driver.press("G Up Return Right Right Return Right Return Left Left Left Left Left Return");
        driver.press("Right Right Space Left Left Left Space");
        QCOMPARE(driver.mazeText(), pocketText);
        driver.press("W Right Right Space Right Esc");
        QCOMPARE(driver.mazeText(), pocketText);
    }

    void shapes_data() {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("rows");
        QTest::newRow("a fast drag leaves no gaps") << "B" << "#####|....#|....#|....#";
        QTest::newRow("line") << "L" << "##...|.##..|..##.|...##";
        QTest::newRow("rectangle") << "R" << "#####|#...#|#...#|#####";
        QTest::newRow("area") << "A" << "#####|#####|#####|#####";
    }

    void shapes() {
        QFETCH(QString, keys);
        QFETCH(QString, rows);
        Driver driver(file("5 4 0\n.....\n.....\n.....\n.....\n"));
        driver.press(keys);
        driver.drag({{0, 0}, {0, 4}, {3, 4}});
        QCOMPARE(driver.mazeText(), written(ghostMaze("5 4 0\n" + rows.replace('|', '\n').toStdString())));
        QCOMPARE(driver.document().history().count(), 1);
    }

    void releasingOutsideEndsTheStroke() {
        Driver driver(file("3 2 0\n...\n...\n"));
        driver.drag({{0, 1}, {0, 40}});
        driver.hover({1, 0});
        QCOMPARE(driver.mazeText(), "3 2 0\n.##\n. .\n0 0 0\n");
    }

    void thePointerPreviewsWithoutEditing() {
        Driver driver(file("3 2 0\n...\n...\n"));
        driver.hover({0, 1});
        const QImage wall = driver.picture();
        driver.press("G");
        QVERIFY(driver.picture() != wall);
        QVERIFY(!driver.document().isModified());
    }

    void paintingSparesPieces() {
        Driver driver(file("5 1 1\n.a.A.\n"));
        driver.press("Ctrl+1");
        driver.drag({{0, 0}, {0, 4}});
        QCOMPARE(driver.mazeText(), "5 1 1\n#a#A#\n0 0 0\n");
        QCOMPARE(driver.text("toast"), "The wall went round the pieces in its way.");
        driver.drag({{0, 2}, {0, 4}}, Qt::RightButton);
        driver.clickCell({0, 1}, Qt::RightButton);
        QCOMPARE(driver.mazeText(), "5 1 1\n#  A.\n0 0 0\n");
    }

    void twoGhostsCanBeAskedToTradePlaces() {
        Driver driver(file("2 2 0\n..\n..\n"));
        driver.press("G");
        driver.drag({{0, 0}, {0, 1}});
        driver.clickCell({0, 1});
        driver.clickCell({0, 0});
        QTRY_COMPARE(driver.awaitText("headline"), "3 steps");
        driver.clickCell({0, 0});
        QCOMPARE(driver.text("toast"), "That cell is taken by the start of ghost a.");
    }

    void holdsNoMoreThan26Ghosts() {
        Random random(1);
        GhostMaze maze = randomGhostMaze(random, 12, 12, 26, 0);
        Driver driver(file(written(maze)));
        driver.press("Ctrl+1 G");
        driver.clickCell(*maze.ghosts[0].start);
        QCOMPARE(driver.text("toast"), "A maze holds 26 ghosts at most.");
    }

    void problemsComeInOrderAndMarkTheirCells() {
        Driver driver(file("4 1 2\na#Ab\n"));
        const QImage plain = driver.picture();
        const QAbstractItemModel* problems = driver.find<QListView>("problems").model();
        QCOMPARE(problems->index(0, 0).data(), worded(Fact::Id::GhostWithoutGoal, {}, {}, "b"));
        QVERIFY(problems->index(2, 0).data() == worded(Fact::Id::ContestGhostSides, {4, 1}));
        driver.clickRow("problems", 1);
        QVERIFY(driver.picture() != plain);
    }

    void turnsResizesAndClears() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+R");
        QVERIFY(driver.mazeText().starts_with("4 9 2\n####\n##a#\n##B#"));
        driver.press("Ctrl+R Ctrl+F Ctrl+Shift+F");
        QCOMPARE(driver.mazeText(), pocketText);
        driver.press("Ctrl+Shift+R 8");
        QCOMPARE(driver.text("warning"), "1 piece will be cut off.");
        driver.press("Ctrl+A 1 0");
        driver.click("left");
        driver.click("ok");
        QCOMPARE(driver.mazeText(), "10 4 2\n##########\n# aB   Ab#\n# ### ####\n##########\n0 0 0\n");
        driver.press("Ctrl+Backspace");
        QVERIFY(driver.mazeText().starts_with("10 4 0\n##########\n#        #"));
        QCOMPARE(undoAndRedoAll(driver, std::string(pocketText)), 6);
    }

    void addsReordersAndDeletesMazes() {
        Driver driver(file("2 1 1\naA\n"));
        driver.choose("duplicateMaze");
        driver.press("Ctrl+F");
        driver.choose("moveMazeUp");
        driver.choose("addMaze");
        driver.press("3 Tab 3 Return PgDown");
        driver.choose("deleteMaze");
        QCOMPARE(app::fileText(driver.document().mazes()), "2 1 1\nAa\n3 3 0\n###\n# #\n###\n0 0 0\n");
        QCOMPARE(undoAndRedoAll(driver, "2 1 1\naA\n0 0 0\n"), 5);
    }

    void generatesAsOneStep() {
        Driver driver;
        driver.press("Ctrl+N Return Ctrl+G Return");
        QTRY_COMPARE_WITH_TIMEOUT(driver.document().history().count(), 1, 60'000);
        driver.settle();
        QVERIFY(driver.answers().selected()->scan.problems.empty());
        driver.press("Ctrl+Z");
        QVERIFY(driver.mazeText().starts_with("11 8 0"));
        driver.press("Ctrl+G 4 Tab 4 Return");
        QCOMPARE(driver.awaitText("error"), worded(Fact::Id::NoRoomForGhosts, {3, 4, 4}));
    }

    void theTextPaneEditsAndMarksErrors() {
        Driver driver(file(pocketText));
        driver.press("Ctrl+1 Ctrl+C");
        QCOMPARE(QGuiApplication::clipboard()->text().toStdString(), pocketText);
        driver.click("textPane");
        auto& editor = driver.find<QPlainTextEdit>("mazeText");
        QTest::mouseClick(editor.viewport(), Qt::LeftButton);
        driver.press("Ctrl+Home Down Down Home Right Right Right Shift+Right ?");
        QVERIFY(driver.text("textMessage").startsWith("Line 3, column 4"));
        QCOMPARE(editor.extraSelections().back().cursor.selectedText(), "?");
        QCOMPARE(driver.mazeText(), pocketText);
        driver.press("Backspace #");
        QTRY_COMPARE(driver.awaitText("headline"), "Impossible");
        driver.clickCell({1, 3}, Qt::RightButton);
        QCOMPARE(editor.toPlainText().toStdString(), pocketText);
    }

    void whateverIsDrawnReopensTheSameAndUndoes() {
        const QStringList keys{"W", "F", "G", "C", "P", "P",      "B",
                               "L", "R", "A", "O", "5", "Ctrl+R", "Ctrl+F"};
        Random random(1);
        for (const std::string_view text : {pocketText, ringText}) {
            Driver driver(file(text));
            driver.press("Ctrl+1");
            for (int stroke = 0; stroke < rounds(250); ++stroke) {
                const Grid grid = gridOf(*driver.document().maze());
                const auto anyCell = [&] {
                    return Cell{random.below(grid.height()), random.below(grid.width())};
                };
                driver.drag({anyCell(), anyCell()}, random.percent(25) ? Qt::RightButton : Qt::LeftButton);
                driver.press(random.pick(keys));
                QVERIFY2(readMazes(driver.mazeText()).mazes == std::vector{*driver.document().maze()},
                         driver.mazeText().c_str());
            }
            QVERIFY(undoAndRedoAll(driver, std::string(text)) > leastFinds(100));
        }
    }
};

const bool hasDrawTest = test::addSuite<DrawTest>();

#include "draw_test.moc"
