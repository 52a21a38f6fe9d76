#include "support/judge_fixture.h"
#include "support/processes.h"
#include "support/suites.h"
#include "system/tools.h"
#include "system/windows/handle.h"

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

/// These tests cover what only Windows has: files that are held open, and its places for tools.
class WindowsTest : public JudgeFixture {
    Q_OBJECT

    /// Opens a file as an editor does, and lets others use it only in the given ways.
    system::Handle hold(const QString& name, DWORD sharing) const {
        return system::own(CreateFileW(system::fromUtf8(path(name)).c_str(), GENERIC_READ, sharing, nullptr,
                                       OPEN_EXISTING, 0, nullptr));
    }

    QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }

    void install(const QString& name) const {
        QVERIFY(QDir().mkpath(QFileInfo(m_folder->filePath(name)).path()));
        write(name, "");
    }

private slots:
    void init() { makeFolder(); }

    void savesAFileThatAnEditorHasOpen() {
        const system::Handle editor = hold("pocket", FILE_SHARE_READ | FILE_SHARE_WRITE);
        QVERIFY(editor && !system::writeFile(path("pocket"), "short", {}));
        QCOMPARE(read("pocket"), "short");
        QCOMPARE(files(), QStringList{"pocket"});
    }

    void saysThatALockedFileIsInUse() {
        const system::Handle spreadsheet = hold("pocket", FILE_SHARE_READ);
        const std::optional<system::FileError> error = system::writeFile(path("pocket"), "short", {});
        QVERIFY(error && std::get<system::DiskFault>(error->cause).kind == system::DiskFault::Kind::IsInUse);
        QCOMPARE(read("pocket").toStdString(), pocketText);
        QCOMPARE(files(), QStringList{"pocket"});
    }

    void findsToolsWhereInstallersPutThem() {
        const QStringList tools{"Python/Python313/python.exe",  "Python/Python39/python.exe",
                                "CodeBlocks/MinGW/bin/g++.exe", "Dev-Cpp/MinGW64/bin/g++.exe",
                                "msys64/ucrt64/bin/g++.exe",    "Java/jdk-21/bin/javac.exe",
                                "Python/Launcher/py.exe"};
        for (const QString& tool : tools) {
            install("Programs/" + tool);
        }
        const QByteArray usual = qgetenv("LOCALAPPDATA");
        qputenv("LOCALAPPDATA", m_folder->path().toUtf8());
        QStringList found;
        for (const std::string& tool : system::findTools({"g++", "javac", "python", "py"}, {})) {
            found << QDir::fromNativeSeparators(QString::fromStdString(tool)).section("/Programs/", 1);
        }
        qputenv("LOCALAPPDATA", usual);
        for (const QString& tool : tools) {
            QVERIFY2(found.contains(tool), qPrintable(tool));
        }
        QVERIFY(found.indexOf(tools[0]) < found.indexOf(tools[1]));
    }

    void passesOverTheStoresEmptyPython() {
        install("WindowsApps/python.exe");
        install("WindowsApps/python3.exe");
        const QStringList command{"judge", "ghosts", "--tests", "pocket", write("a.py", "print(7)")};
        QCOMPARE(cli(command, m_folder->filePath("WindowsApps") + ';' + qEnvironmentVariable("PATH")).status,
                 0);
    }

    void aLeftoverChildGoesWithBooMoo() {
        QProcess process;
        start(process, {"judge", "ghosts", "--tests", "pocket", "--time-limit", "500", "--", misbehave(),
                        "keep-child", m_folder->filePath("pid")});
        QTRY_VERIFY_WITH_TIMEOUT(!read("pid").isEmpty(), 60'000);
        QVERIFY(isRunning(read("pid").toInt()));
        process.kill();
        QVERIFY(process.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(read("pid").toInt()), 60'000);
    }

    void theLauncherWaitsAndPassesTheStatusOn() {
        const QString launcher = qEnvironmentVariable("BOOMOO").chopped(3) + "com";
        QProcess process;
        process.start(launcher, {"--version"});
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.readAllStandardOutput(), "boomoo " BOOMOO_VERSION "\n");
        QCOMPARE(QProcess::execute(
                     launcher, {"--export", m_folder->filePath("图 1.svg"), m_folder->filePath("pocket")}),
                 0);
        QVERIFY(read("图 1.svg").contains("<svg"));
        QCOMPARE(QProcess::execute(launcher, {"--export", "a.png", "missing.txt"}), 2);
    }
};

const bool hasWindowsTest = test::addSuite<WindowsTest>();

#include "windows_test.moc"
