#include "support/driver.h"
#include "support/suites.h"

#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QGuiApplication>
#include <QImageReader>
#include <QProcess>
#include <QSvgRenderer>

using namespace boomoo;
using namespace boomoo::test;

namespace {

/// The share of pixels that differ clearly.
double difference(const QImage& a, const QImage& b) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 24 ? 1 : 0;
        }
    }
    return a.size() == b.size() && !a.isNull() ? 1.0 * count / (a.width() * a.height()) : 1;
}

} // namespace

class ExchangeTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;
    QString m_errors;

    QString file(std::string_view text, const QString& name = "maze.txt") const {
        return m_home->write(name, text);
    }

    /// Runs `boomoo --export` in the home folder, with no display. Returns its status.
    int runExport(const QString& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        // Only on Linux does the program choose to do without a display. Elsewhere it needs this test's
        // fonts.
        if (system::host == system::OperatingSystem::Linux) {
            environment.remove("QT_QPA_PLATFORM");
            environment.remove("DISPLAY");
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_home->path("."));
        process.start(qEnvironmentVariable("BOOMOO"), QProcess::splitCommand("--export " + arguments));
        const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
        m_errors = process.readAllStandardError();
        return ended ? process.exitCode() : -1;
    }

    QImage image(const QString& name) const { return QImage(m_home->path(name)); }

private slots:
    void init() { m_home.emplace(); }

    void pngAndSvgShowTheSamePicture() {
        for (const std::string_view text : {pocketText, ringText}) {
            const QString name = withMarkup("迷宫 & co.txt");
            file(text, name);
            QCOMPARE(runExport("a.png --step 2 --width 500 \"" + name + '"'), 0);
            QCOMPARE(runExport("a.svg --step 2 --width 500 \"" + name + '"'), 0);
            QCOMPARE(image("a.png").width(), 500);
            QSvgRenderer svg(m_home->path("a.svg"));
            QImage drawn(svg.viewBox().size(), QImage::Format_RGB32);
            QPainter painter(&drawn);
            svg.render(&painter);
            QVERIFY(difference(drawn, image("a.png")) < 0.02);
            QVERIFY(m_home->read("a.svg").find("<title>" + name.toHtmlEscaped().toStdString() + "</title>") !=
                    std::string::npos);
        }
    }

    void aGifHasEveryStepInTrueColours() {
        file(ringText);
        QCOMPARE(runExport("a.gif --board MOO.O.... --theme dark --width 300 maze.txt"), 0);
        QCOMPARE(runExport("last.png --board MOO.O.... --theme dark --width 300 --step 7 maze.txt"), 0);
        QImageReader reader(m_home->path("a.gif"));
        // Each of the seven steps has six frames. Her four letters fly for 17 more each, and the win
        // takes 27.
        QCOMPARE(reader.imageCount(), 1 + 7 * 6 + 4 * 17 + 27);
        const QImage first = reader.read();
        QImage last;
        while (reader.canRead()) {
            last = reader.read();
        }
        QVERIFY(difference(last, image("last.png")) < 0.001 && difference(first, last) > 0.01);
        QCOMPARE(last.pixel(20, 20), image("last.png").pixel(20, 20));
    }

    void aPictureCanShowItsStep() {
        file(pocketText);
        QCOMPARE(runExport("a.svg --step 4 --show-step maze.txt"), 0);
        const QString text = QString::fromStdString(m_home->read("a.svg"));
        QVERIFY(text.contains("Step 4 of 7") && text.contains("so that"));
    }

    void aLongTrackIsThinned() {
        file("1001 1 1\na" + std::string(999, ' ') + "A\n");
        QCOMPARE(runExport("a.gif --width 500 maze.txt"), 0);
        QVERIFY(m_errors.contains("400 of the 1,000 steps"));
    }

    void exportsWhatSearchAndTheStatesShow_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QByteArray>("words");
        const QByteArray pocket = pocketText.data();
        const QByteArray ring = ringText.data();
        QTest::newRow("search") << pocket << "--view search" << "Ctrl+3 End" << QByteArray("not reached");
        QTest::newRow("a line of A*") << pocket << "--view search --algorithm a-star --by line --step 2"
                                      << "Ctrl+3 3 I Right Right" << QByteArray("Expanding [0][7]");
        QTest::newRow("states") << pocket << "--view states" << "Ctrl+B End"
                                << QByteArray("go straight home");
        QTest::newRow("one ghost") << QByteArray("3 1 1\na.A") << "--view states" << "Ctrl+3 End"
                                   << QByteArray("to its parent");
        QTest::newRow("the cow's search")
            << ring << "--view search" << "Ctrl+3 End" << QByteArray("not found yet");
        QTest::newRow("her boards") << ring << "--view states" << "Ctrl+B End" << QByteArray("a dead end");
    }

    void exportsWhatSearchAndTheStatesShow() {
        QFETCH(QByteArray, text);
        QFETCH(QString, arguments);
        QFETCH(QString, keys);
        QFETCH(QByteArray, words);
        app::settings::theme.set(app::settings::Light);
        Driver driver(file(text.toStdString()));
        for (const QString& key : keys.split(' ')) {
            driver.settle();
            driver.press(key);
        }
        driver.press("Ctrl+Shift+C");
        QCOMPARE(runExport("a.png --width 1200 maze.txt " + arguments), 0);
        QVERIFY(difference(image("a.png"), QGuiApplication::clipboard()->image()) < 0.002);
        QCOMPARE(runExport("a.svg maze.txt " + arguments), 0);
        QVERIFY(QByteArray::fromStdString(m_home->read("a.svg")).contains(words));
    }

    void exportsARaceAsAnAnimation() {
        file(pocketText);
        QCOMPARE(runExport("race.gif --view search --algorithm race --width 400 maze.txt"), 0);
        QVERIFY(QImageReader(m_home->path("race.gif")).imageCount() > 20);
    }

    void aFailedExportHarmsNothing() {
        file(pocketText);
        file("precious", "old.png");
        for (const char* arguments :
             {"old.png --step 8 maze.txt", "old.png --board MOO...... maze.txt", "old.png missing.txt",
              "old.png --view tree maze.txt", "old.png --by line maze.txt",
              "old.png --view search --algorithm dfs maze.txt", "old.png --view states --pair ac maze.txt",
              "old.png --view states --algorithm race maze.txt", "old.png --width 1 maze.txt",
              "old.bmp maze.txt", "no/folder.png maze.txt"}) {
            QCOMPARE(runExport(arguments), 2);
            QVERIFY(!m_errors.isEmpty());
        }
        QCOMPARE(m_home->read("old.png"), "precious");
        QCOMPARE(QDir(m_home->path(".")).entryList(QDir::Files | QDir::Hidden),
                 (QStringList{"maze.txt", "old.png"}));
    }

    void noExportReplacesItsInputOrAReadOnlyFile() {
        file(pocketText, "maze.svg");
        QCOMPARE(runExport("./maze.svg maze.svg"), 2);
        QVERIFY(QFile::setPermissions(file("precious", "old.png"), QFile::ReadOwner));
        QCOMPARE(runExport("old.png maze.svg"), 2);
        QCOMPARE(m_home->read("old.png"), "precious");

        Driver driver(m_home->path("maze.svg"));
        driver.settle();
        driver.choose("exportPlan");
        driver.window().findChild<QFileDialog*>()->setOption(QFileDialog::DontConfirmOverwrite);
        driver.chooseFile(m_home->path("maze.svg"));
        QVERIFY(driver.awaitText("exportNotice").contains("may not replace"));
        QCOMPARE(m_home->read("maze.svg"), pocketText);
    }

    void theWindowExportsItsStep() {
        Driver driver(file(pocketText));
        driver.settle();
        driver.press("Right Right Ctrl+Shift+C Ctrl+E 4 0 0 Return");
        driver.chooseFile(m_home->path("window.png"));
        QTRY_VERIFY(driver.awaitText("exportNotice").endsWith("window.png"));
        QCOMPARE(runExport("command.png --step 2 --width 400 maze.txt"), 0);
        QCOMPARE(image("window.png"), image("command.png"));
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1200);
    }

    void theBareMazeGivesNothingAwayAndATitleIsItsCaption() {
        file("; Pocket\n" + std::string(pocketText));
        QCOMPARE(runExport("answer.png --width 400 --no-caption maze.txt"), 0);
        QCOMPARE(runExport("bare.png --width 400 --view maze --no-caption maze.txt"), 0);
        QCOMPARE(runExport("titled.png --width 400 --view maze maze.txt"), 0);
        QCOMPARE(image("bare.png").size(), image("answer.png").size());
        QVERIFY(image("bare.png") != image("answer.png"));
        QVERIFY(image("titled.png").height() > image("bare.png").height());

        Driver driver(m_home->path("maze.txt"));
        driver.settle();
        driver.press("Ctrl+E 4 0 0");
        const QImage preview = driver.find("preview").grab().toImage();
        driver.click("viewMaze");
        driver.click("hasCaption");
        QVERIFY(driver.find("preview").grab().toImage() != preview);
        driver.click("ok");
        driver.chooseFile(m_home->path("window.png"));
        QTRY_COMPARE(image("window.png"), image("bare.png"));
    }

    void thePrintThemeHasNoColour() {
        for (const std::string_view text : {pocketText, ringText}) {
            file(text);
            QCOMPARE(runExport("a.png --theme print --step 3 maze.txt"), 0);
            QVERIFY(!image("a.png").isNull() && image("a.png").allGray());
        }
    }

    void aGifTakesARangeAndASpeed() {
        Driver driver(file(pocketText));
        driver.settle();
        driver.press("Ctrl+E 3 0 0");
        driver.click("as-gif");
        driver.find("firstStep").setFocus();
        driver.press("Ctrl+A 2 Tab 5 Tab 1 Return");
        driver.chooseFile(m_home->path("a.gif"));
        QTRY_VERIFY(driver.awaitText("exportNotice").endsWith("a.gif"));
        QCOMPARE(runExport("first.png --width 300 --step 2 maze.txt"), 0);
        QCOMPARE(runExport("last.png --width 300 --step 5 maze.txt"), 0);
        QImageReader reader(m_home->path("a.gif"));
        QVERIFY(difference(reader.read(), image("first.png")) < 0.001);
        QImage last;
        int milliseconds = 0;
        for (int delay = 0; reader.canRead(); delay = reader.nextImageDelay()) {
            milliseconds += delay; // The rests on the first and the last frame are left out.
            last = reader.read();
        }
        QVERIFY(difference(last, image("last.png")) < 0.001);
        QVERIFY(milliseconds > 2700 && milliseconds <= 3000);
    }

    void aWorksheetHasEveryMazeAndPagesOfAnswers() {
        Driver driver(file(QString("2 1 1\naA\n").repeated(5).toStdString()));
        driver.press("Ctrl+P");
        driver.click("twoPerPage");
        driver.click("ok");
        QCOMPARE(driver.window().findChild<QFileDialog*>()->selectedNameFilter(), "PDF files (*.pdf)");
        driver.chooseFile(m_home->path("sheet.pdf"));
        QTRY_VERIFY(driver.awaitText("exportNotice").endsWith("sheet.pdf"));
        QCOMPARE(QByteArray::fromStdString(m_home->read("sheet.pdf")).count("/Type /Page\n"), 3 + 2);
    }

    void aCancelledGifLeavesNoFile() {
        Driver driver(file(written(windingMaze(16))));
        driver.settle();
        driver.press("Ctrl+E");
        driver.click("as-gif");
        driver.click("ok");
        driver.chooseFile(m_home->path("a.gif"));
        QTRY_VERIFY(driver.shown("progress") != nullptr &&
                    driver.find("progress").property("value").toInt() > 0);
        driver.click("cancel");
        QTRY_VERIFY(driver.window().findChild<QDialog*>() == nullptr);
        QCOMPARE(QDir(m_home->path(".")).entryList(QDir::Files | QDir::Hidden), QStringList{"maze.txt"});
    }
};

const bool hasExchangeTest = test::addSuite<ExchangeTest>();

#include "exchange_test.moc"
