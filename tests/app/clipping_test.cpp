#include "model/settings.h"
#include "support/clipping.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>

using namespace boomoo;
using namespace boomoo::test;

/// A new mode, brush or dialog gets a line in one of the tours.
class ClippingTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    QStringList m_found;

    /// Each stop is keys to press, or after a colon the name of a menu item. A dialog is closed again.
    void tour(Driver& driver, const QStringList& stops) {
        QFETCH_GLOBAL(QSize, size);
        for (const QString& stop : stops) {
            if (stop.startsWith(':')) {
                driver.choose(stop.mid(1));
            } else {
                driver.press(stop);
            }
            driver.settle();
            driver.window().resize(size); // The window refuses to be smaller than its least.
            look(driver, stop);
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                dialog->close();
            }
        }
    }

    void look(Driver& driver, const QString& where) {
        for (int round = 0; round < 6; ++round) { // A layout hears of its child's wishes one round later.
            QCoreApplication::processEvents();
        }
        QWidget* dialog = QApplication::activeModalWidget();
        QWidget& front = dialog != nullptr ? *dialog : driver.window();
        QStringList found = cutOffIn(front);
        if (QLocale().language() == QLocale::Chinese) {
            found << englishIn(front);
        }
        if (front.width() > 1024 || front.height() > 640) {
            found << QStringLiteral("is %1×%2").arg(front.width()).arg(front.height());
        }
        for (const QString& fault : found) {
            m_found << where + ": " + fault;
        }
    }

    static QStringList dialogs() {
        return {"Ctrl+N", "Ctrl+Shift+N", "Ctrl+Shift+R", "Ctrl+Shift+R 2", "Ctrl+G", "F2",     "Ctrl+E",
                "Ctrl+P", ":limits",      "F1",           ":about",         "Ctrl+H", "F6 F11", "Esc Ctrl+H"};
    }

    void tourDialogChoices(Driver& driver) {
        for (const auto& [keys, button] : {std::pair("Ctrl+E", "as-gif"), std::pair("Ctrl+G", "aim")}) {
            driver.press(keys);
            driver.click(button);
            look(driver, button);
            driver.press("Esc");
        }
    }

    QString titled(const Maze& maze) const {
        return m_home->write("maze.txt",
                             "; The long way 长路\n; 注 Notes long enough to need a second line in a window "
                             "that is as small as it can be.\n" +
                                 written(maze));
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("textPercent");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isChinese");
        if (rounds(2) == 1) { // A scale below 1 asks for a short run.
            QTest::newRow("one layout") << 100 << QSize(1024, 640) << true;
            return;
        }
        for (const bool isChinese : {false, true}) {
            const char* language = isChinese ? "Chinese" : "English";
            QTest::addRow("%s, smallest", language) << 100 << QSize(1, 1) << isChinese;
            QTest::addRow("%s, 1024×640", language) << 100 << QSize(1024, 640) << isChinese;
            QTest::addRow("%s, large text, 1024×640", language) << 125 << QSize(1024, 640) << isChinese;
            QTest::addRow("%s, very large text, smallest", language) << 150 << QSize(1, 1) << isChinese;
        }
    }

    void init() {
        QFETCH_GLOBAL(int, textPercent);
        QFETCH_GLOBAL(bool, isChinese);
        m_home.emplace(isChinese ? app::Language::Chinese : app::Language::English);
        m_found.clear();
        app::settings::textPercent.set(textPercent);
        app::settings::speed.set(app::settings::speed.highest);
    }

    void cleanup() {
        for (const QString& fault : std::as_const(m_found)) {
            qInfo().noquote() << fault;
        }
        QCOMPARE(m_found.size(), 0);
    }

    void theCheckSeesWhatIsCutOff() {
        QWidget window;
        window.resize(300, 100);
        (new QLabel("Too long for its room", &window))->setGeometry(0, 0, 40, 30);
        (new QPushButton("Out", &window))->setGeometry(250, 40, 120, 50);
        window.show();
        const QString found = cutOffIn(window).join('\n');
        QVERIFY(found.contains("in part") && found.contains("has 40×30") &&
                found.contains("leaves its parent"));
        QCOMPARE(englishIn(window).size(), 2);
    }

    void theStartPage() {
        Driver driver;
        tour(driver, {"Tab", "Ctrl+N", "F1"});
        driver.window().open(m_home->write("maze.txt", pocketText));
        driver.settle();
        tour(driver, {"Ctrl+W"});
    }

    void ghosts() {
        Driver driver(titled(ghostMaze(pocketText)));
        tour(driver, {"Home",  "C",      "End",    "Ctrl+1",        "F",        "G",        "S",
                      "W I",   "K",      "Ctrl+T", "Ctrl+T Ctrl+3", "Right",    "2 E",      "I Right Right",
                      "3 End", "E Left", "C",      "Ctrl+4 Ctrl+B", "? Return", "Ctrl+End", "Ctrl+2"});
        tour(driver, dialogs());
        tourDialogChoices(driver);
        driver.press("Ctrl+Shift+O");
        driver.chooseFile(m_home->write("bad.plan", "0:(1,1),(7,1),\n1:(1,0),(7,1),\n2:(6,1),(7,1),\n"));
        tour(driver, {"End", "Ctrl+F", "Ctrl+W"});
    }

    void aCrowdAndAMazeWithProblems() {
        Random random(1);
        Driver driver(m_home->write("maze.txt", written(randomGhostMaze(random, 30, 30, 26, 0))));
        tour(driver, {"End", "Ctrl+D", ":compactList", "Ctrl+4", "Ctrl+1 G Return", "Ctrl+2", "Ctrl+3"});
    }

    void questionsAndBanners() {
        Driver driver(titled(ghostMaze(pocketText)));
        driver.choose("exportScenario");
        driver.chooseFile(m_home->path("pair.scen"));
        driver.window().open(m_home->write("broken.txt", "2 1 1\na?\n"));
        driver.awaitText("errorNotice");
        tour(driver, {"Home", "Ctrl+1 Ctrl+T"});
        driver.find("mazeText").setFocus();
        tour(driver, {"Ctrl+End Up Up ?", "Ctrl+S", "Backspace"});
        driver.window().open(m_home->path("pair.scen"));
        driver.awaitText("ghosts");
        tour(driver, {"5 0"});
    }

    void threeGhostsAndTheirStory() {
        Driver driver(titled(windingMaze(12)));
        tour(driver, {"Ctrl+B", "Ctrl+3", "2 End", "3 E End Left", "F11", "F11 4", "End", "Shift+F1"});
    }

    void judge() {
        for (const auto& [source, maze] :
             {std::pair("ghosts.cpp", pocketText), std::pair("cow.cpp", ringText)}) {
            Driver driver(m_home->write("maze.txt", maze));
            tour(driver, {"Ctrl+5", ":exportTests", ":changeOptions", ":classPane", ":claimPane", "5"});
            driver.window().open(QString(BOOMOO_SOURCE "/tests/programs/") + source);
            tour(driver, {"Ctrl+5", "Ctrl+Return"});
            QTRY_VERIFY_WITH_TIMEOUT(driver.shown("yours"), 120'000);
            tour(driver, {"Home", ":showInput", ":editFailure", "Ctrl+1"});
            driver.window().open(m_home->write("a source with a long name that does not compile.c", "?"));
            driver.click("run");
            QTRY_VERIFY_WITH_TIMEOUT(driver.shown("transcript"), 120'000);
            tour(driver, {"Ctrl+5"});
            driver.drop({m_home->write("a.c", "?"), m_home->write("b.c", "?")});
            driver.awaitText("runClassOnFile");
            tour(driver, {"Ctrl+5", ":runClassOnFile"});
        }
    }

    void theLessons() {
        Driver driver;
        for (const app::Puzzle* puzzle : app::allPuzzles()) {
            tour(driver, {":lesson-" + puzzle->about().id});
            for (const app::LessonPage& page : puzzle->lesson().pages) {
                if (page.question && !page.question->isInDiagram) {
                    driver.press("Ctrl+Right");
                    tour(driver, {"Ctrl+Return"});
                }
                tour(driver, {"PgDown"});
            }
        }
        driver.click("showCode");
        tour(driver, {"Tab", "Shift+F1", ":startProgram"});
    }

    void theProgramsAndTheNeighbours() {
        for (const std::string_view maze : {pocketText, ringText}) {
            Driver driver(m_home->write("maze.txt", maze));
            tour(driver, {"Ctrl+3", ":inCpp", "I Right Right", ":inPseudocode",
                          maze == ringText ? ":showBits" : "N", "Ctrl+2"});
        }
        Driver driver(m_home->write("maze.txt", ringText));
        driver.settle();
        driver.press("B");
        driver.clickSquare("filter", 8);
        tour(driver, {"Home"});
    }

    void aTitleWithoutSpaces() {
        Driver driver(
            m_home->write("maze.txt", "; " + std::string(50, 'w') + "\n" + std::string(pocketText)));
        tour(driver, {"Home", "F11 Ctrl+D", "Ctrl+4"});
    }

    void theCow() {
        Driver driver(titled(everyWinMaze()));
        tour(driver, {"Home", "B", "N End", "F11", "F11 B", "End Ctrl+B", "Ctrl+1", "F", "C", "P", "S",
                      "Ctrl+T", "Ctrl+T Ctrl+3", "N", "I End Left", "Ctrl+4", "?", "Ctrl+End", "Ctrl+2"});
        tour(driver, dialogs());
        tourDialogChoices(driver);
    }
};

const bool hasClippingTest = test::addSuite<ClippingTest>();

#include "clipping_test.moc"
