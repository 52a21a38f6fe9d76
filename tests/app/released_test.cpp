// What a release stored must open in every later one. The files in tests/released never change.

#include "model/recovery.h"
#include "model/settings.h"
#include "support/driver.h"
#include "support/suites.h"

using namespace boomoo;
using namespace boomoo::test;

class ReleasedTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    static QString released(const QString& name) { return QFINDTESTDATA("../released/" + name); }

    static bool copy(const QString& name, const QString& to) {
        QFile::remove(to);
        return QDir().mkpath(QFileInfo(to).path()) && QFile::copy(released(name), to);
    }

private slots:
    void init() { m_home.emplace(); }

    void itsMazeFilesOpen_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("utf32.txt") << "16 steps";
        QTest::newRow("utf16-without-mark.txt") << "16 steps";
        QTest::newRow("ellipsis-windows-1252.txt") << "31 winning boards";
        QTest::newRow("titled.txt") << "7 steps";
    }

    void itsMazeFilesOpen() {
        Driver driver(released(QTest::currentDataTag()));
        driver.settle();
        QTEST(driver.text("headline"), "answer");
    }

    void itsRecoveryFileOpensWhole() {
        QVERIFY(copy("version-1.recovery", app::Recovery::folder() + "/left.recovery"));
        Driver driver;
        QTRY_VERIFY(driver.shown("recover"));
        driver.click("recover");
        driver.settle();
        QCOMPARE(driver.document().origin().path, "/home/user/mazes.txt");
        QCOMPARE(driver.document().count(), 2);
        QCOMPARE(driver.text("headline"), "16 steps");
        driver.press("PgDown");
        QCOMPARE(driver.mazeText(), pocketText);
    }

    void itsTitlesAndNotesAreKept() {
        Driver driver(released("titled.txt"));
        QCOMPARE(driver.awaitText("mazeTitle"), "A lay-by");
        QCOMPARE(driver.text("mazeNotes"), "Two ghosts, one place to pass.");
        driver.press("PgDown");
        QCOMPARE(driver.text("mazeTitle"), "第二题");
        QVERIFY(!driver.document().origin().keepOriginal);
    }

    void itsRecoveredTitleAndTypedTextAreKept() {
        QVERIFY(copy("titled-and-typed.recovery", app::Recovery::folder() + "/left.recovery"));
        Driver driver;
        QTRY_VERIFY(driver.shown("recover"));
        driver.click("recover");
        QCOMPARE(driver.document().count(), 2);
        QCOMPARE(driver.awaitText("mazeTitle"), "Round one");
        QVERIFY(driver.find("mazeText").property("plainText").toString().contains("#A   #   b###?\n"));
    }

    void itsSettingsOfTheViewHold() {
        QVERIFY(copy("dark.conf", m_home->path("config/boomoo.conf")));
        Driver driver(released("titled.txt"));
        QVERIFY(driver.window().bench().theme.dark);
        QVERIFY(driver.actions().reducedMotion->isChecked());
        QVERIFY(driver.shown("mazeList") == nullptr);
        driver.press("Ctrl+1");
        QVERIFY(driver.shown("mazeText"));
    }

    void itsSettingsHold() {
        QVERIFY(copy("boomoo.conf", m_home->path("config/boomoo.conf")));
        const Driver driver(m_home->write("maze.txt", pocketText));
        QCOMPARE(app::settings::recentFiles().mid(1),
                 (QStringList{"/home/user/mazes.txt", "/home/user/sample.in"}));
        QVERIFY(driver.playback().loops());
        QCOMPARE(driver.playback().speed(), 1);
    }
};

const bool hasReleasedTest = test::addSuite<ReleasedTest>();

#include "released_test.moc"
