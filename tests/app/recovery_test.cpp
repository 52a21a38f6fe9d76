#include "model/recovery.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QApplication>
#include <QProcess>

using namespace boomoo;
using namespace boomoo::test;

namespace {

constexpr std::string_view halfDrawn = "9 4 2\n#########\n#aB###Ab#\n#### ####\n#########\n0 0 0\n";

QStringList recoveryFiles() {
    return QDir(app::Recovery::folder()).entryList({"*.recovery"});
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

    void leave(std::string_view bytes) const {
        QVERIFY(QDir().mkpath(app::Recovery::folder()));
        m_home->write(app::Recovery::folder() + "/left.recovery", bytes);
    }

private slots:
    void init() { m_home.emplace(); }

    void workSurvivesAKill() {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(),
                     {"--edit", m_home->write("maze.txt", pocketText)});
        QTRY_VERIFY_WITH_TIMEOUT(!recoveryFiles().isEmpty(), 60'000);
        QVERIFY(app::Recovery::claimLeftovers({}).empty()); // Its window still runs.
        victim.kill();
        QVERIFY(victim.waitForFinished());

        Driver driver;
        QTRY_VERIFY(driver.shown("recover"));
        driver.click("recover");
        QCOMPARE(driver.mazeText(), halfDrawn);
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(recoveryFiles().size(), 1);
        driver.press("Ctrl+S");
        QCOMPARE(m_home->read("maze.txt"), halfDrawn);
        QVERIFY(recoveryFiles().isEmpty());
    }

    void saveAfterRecoverKeepsWhatAnotherProgramWrote() {
        {
            Driver crashed(m_home->write("maze.txt", pocketText));
            crashed.press("Ctrl+F");
            QTRY_COMPARE(recoveryFiles().size(), 1);
        }
        m_home->write("maze.txt", halfDrawn);
        Driver driver;
        QTRY_VERIFY(driver.shown("recover"));
        driver.click("recover");
        QTRY_VERIFY(driver.shown("keepMine"));
        driver.press("Ctrl+S");
        QCOMPARE(m_home->read("maze.txt"), halfDrawn);
        driver.click("overwrite");
        QCOMPARE(m_home->read("maze.txt"), driver.mazeText());
    }

    void saveAsksIfTheRecoveryFileHasNoFingerprint() {
        leave("boomoo-recovery 1\n{\"path\":\"" + m_home->write("maze.txt", halfDrawn).toStdString() +
              "\"}\n2 1 1\naA\n");
        Driver driver;
        QTRY_VERIFY(driver.shown("recover"));
        driver.click("recover");
        driver.press("Ctrl+S");
        QVERIFY(driver.shown("overwrite"));
        QCOMPARE(m_home->read("maze.txt"), halfDrawn);
    }

    void twoWindowsKeepTheirOwn() {
        Driver first(m_home->write("first.txt", pocketText));
        first.press("Ctrl+F");
        QTRY_COMPARE(recoveryFiles().size(), 1);
        const QStringList ofFirst = recoveryFiles();
        Driver second(m_home->write("second.txt", ringText));
        second.press("Ctrl+F");
        QTRY_COMPARE(recoveryFiles().size(), 2);
        QVERIFY(second.shown("recover") == nullptr);
        second.press("Ctrl+Z");
        QCOMPARE(recoveryFiles(), ofFirst);
    }

    /// This text is a promise: every later release must open it.
    void opensVersion1() {
        leave("boomoo-recovery 1\n"
              R"({"keepOriginal":false,"name":"Untitled","path":"","selected":1})"
              "\n2 1 1\naA\n3 1 1\na .\n0 0 0\n");
        Driver driver;
        QTRY_VERIFY(driver.shown("recover"));
        driver.click("recover");
        QCOMPARE(driver.document().count(), 2);
        QCOMPARE(driver.mazeText(), "3 1 1\na .\n0 0 0\n");
    }

    void keepsWhatItCannotReadUntilTold() {
        leave("boomoo-recovery 2\n...");
        Driver driver;
        QTRY_VERIFY(driver.shown("discard"));
        QVERIFY(driver.shown("recover") == nullptr);
        QCOMPARE(recoveryFiles().size(), 1);
        driver.click("discard");
        QVERIFY(recoveryFiles().isEmpty());
    }
};

const bool hasRecoveryTest = test::addSuite<RecoveryTest>();

#include "recovery_test.moc"
