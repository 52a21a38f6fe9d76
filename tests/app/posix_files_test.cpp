#include "model/paths.h"
#include "support/driver.h"
#include "support/suites.h"
#include "system/platform.h"

#include <QProcess>

#include <csignal>
#include <fstream>
#include <sys/resource.h>

using namespace boomoo;
using namespace boomoo::test;

/// These tests of the window's files need a shell or a limit on the size of files.
class PosixFilesTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void aNameThatIsNotUtf8OpensSavesAndExports() {
        if (system::host != system::OperatingSystem::Linux) {
            QSKIP("This system has no such names.");
        }
        const std::string path = m_home->path("").toStdString() + "/\xC3\xD4\xB9\xAC";
        std::ofstream(path + ".txt") << pocketText;
        Driver driver(app::localPathOf(
            QUrl::fromEncoded("file://" + QByteArray::fromStdString(path + ".txt").toPercentEncoding("/"))));
        QCOMPARE(driver.mazeText(), pocketText);
        driver.press("Ctrl+F Ctrl+S");
        QCOMPARE(boomoo::system::readFile(path + ".txt").bytes, driver.mazeText());

        // QProcess cannot pass such a name, but a shell can.
        QCOMPARE(
            QProcess::execute(
                "sh",
                {"-c", R"(cd "$0"; n=$(printf '\303\324\271\254'); "$BOOMOO" --export="$n.png" "$n.txt")",
                 m_home->path("")}),
            0);
        QVERIFY(std::filesystem::exists(path + ".png"));
        std::filesystem::remove(path + ".txt");
        std::filesystem::remove(path + ".png");
    }

    void versionNeedsNoDisplayUnderAnyDesktopTheme() {
        QCOMPARE(
            QProcess::execute("env", {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "QT_QPA_PLATFORMTHEME=gtk3",
                                      qEnvironmentVariable("BOOMOO"), "--version"}),
            0);
    }

    /// A text this short fails only in the last flush.
    void aFullDiskLeavesTheOldFileWhole() {
        Driver driver(m_home->write("maze.txt", pocketText));
        driver.press("Ctrl+F");
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit full{10, limit.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        driver.press("Ctrl+S");
        setrlimit(RLIMIT_FSIZE, &limit);
        QVERIFY(driver.shown("saveElsewhere"));
        QCOMPARE(m_home->read("maze.txt"), pocketText);
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(QDir(m_home->path(".")).entryList(QDir::Files), QStringList{"maze.txt"});
    }
};

const bool hasPosixFilesTest = test::addSuite<PosixFilesTest>();

#include "posix_files_test.moc"
