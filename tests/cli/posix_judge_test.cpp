#include "support/judge_fixture.h"
#include "support/processes.h"
#include "support/suites.h"
#include "system/platform.h"

#include <QTest>

#include <csignal>

using namespace boomoo;
using namespace boomoo::test;

/// These tests of Judge need signals, a shell or the sanitizers.
class PosixJudgeTest : public JudgeFixture {
    Q_OBJECT

    QString writeScript(const QString& name, const std::string& text) const {
        QDir(m_folder->path()).mkdir("bin");
        QFile(m_folder->filePath(write("bin/" + name, "#!/bin/sh\n" + text)))
            .setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        return "bin/" + name;
    }

private slots:
    void init() { makeFolder(); }

    void aChildInASessionOfItsOwnGoesWithTheRun() {
        if (system::host != system::OperatingSystem::Linux) {
            QSKIP("Only Linux can follow such a child.");
        }
        const QString script =
            R"((setsid sh -c 'echo $$ > "$0"; exec sleep 1000' "$0" &); until test -s "$0"; do :; done; echo 7)";
        QCOMPARE(
            cli({"judge", "ghosts", "--tests", "pocket", "--", "sh", "-c", script, m_folder->filePath("pid")})
                .status,
            0);
        QVERIFY(!isRunning(read("pid").toInt()));
    }

    void aProgramHasNoTerminal() {
        QCOMPARE(cli({"judge", "ghosts", "--tests", "pocket", "--", "sh", "-c",
                      "(read -r key < /dev/tty) 2>&- || echo 7"})
                     .status,
                 0);
    }

    void aLeftoverChildGoesWithBooMoo_data() {
        QTest::addColumn<int>("number");
        QTest::newRow("interrupted") << SIGINT;
        QTest::newRow("terminated") << SIGTERM;
        QTest::newRow("hung up") << SIGHUP;
        QTest::newRow("told to quit") << SIGQUIT;
        QTest::newRow("killed") << SIGKILL;
    }

    void aLeftoverChildGoesWithBooMoo() {
        QFETCH(int, number);
        QProcess process;
        // A shell has its background jobs ignore some signals, and BooMoo would respect that.
        process.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        start(process, {"judge", "ghosts", "--tests", "pocket", "--time-limit", "500", "--", misbehave(),
                        "keep-child", m_folder->filePath("pid")});
        QTRY_VERIFY_WITH_TIMEOUT(!read("pid").isEmpty(), 60'000);
        QVERIFY(isRunning(read("pid").toInt()));
        QCOMPARE(kill(static_cast<pid_t>(process.processId()), number), 0);
        QVERIFY(process.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(read("pid").toInt()), 60'000);
        QVERIFY(number == SIGKILL || QDir(m_folder->filePath("tmp")).isEmpty());
    }

    void showsTheLineOfUndefinedBehaviour() {
        write("my index.cpp", "#include <cstdio>\nint a[3];\nint main() {\n  int w; scanf(\"%d\", &w);\n  "
                              "printf(\"%d\\n\", a[w]);\n}\nint f() {}\n");
        const QString report = cli({"judge", "ghosts", "--tests", "pocket", "my index.cpp"}).output;
        for (const char* part :
             {"at line 5: index ", "out of bounds", "> 5 |   printf", "no return statement"}) {
            QVERIFY2(report.contains(part), qPrintable(report));
        }
    }

    void explainsWhatOnlyWindowsCompiles() {
        const Outcome outcome = judged(
            "windows.cpp", "#include <cstdio>\nchar s[9];\nint main() { gets(s);\n__int64 answer = 7; }");
        QCOMPARE(outcome["source_line"], 4);
        QVERIFY2(outcome["message"].toString().contains("Write long long") &&
                     !outcome["message"].toString().contains("'gets' was not"),
                 qPrintable(outcome.output));
        const Outcome padded =
            judged("padded.c", "#include <stdio.h>\nint main() { printf(\"%I64d\\n\", 7); }");
        QVERIFY(padded["verdict"] == "presentation-error" && padded["message"].toString().contains("%lld"));
    }

    void aBrokenCompilerIsNoCompileError() {
        writeScript("gcc", "echo 'cc1 is missing' >&2; exit 1");
        const Outcome outcome =
            cli({"judge", "cow", write("a.c", "int main() {}")}, m_folder->filePath("bin"));
        QVERIFY2(outcome.status == 2 && outcome.errors.contains("gcc: cc1 is missing"),
                 qPrintable(outcome.errors));
    }

    /// The script refuses C++17 in the words of GCC 4.9, which comes with Dev-C++.
    void anOldCompilerGetsAnOlderStandard() {
        const QString compiler = writeScript("g++-4.9", R"(case "$*" in *gnu++17*)
            echo "g++: error: unrecognized command line option '-std=gnu++17'" >&2; exit 1;; esac; exec g++ "$@")");
        const Outcome outcome =
            judged("a.cpp", "#include <cstdio>\nint main() { puts(\"7\"); }", {"--compiler", compiler});
        QCOMPARE(outcome["verdict"], "passed");
        QVERIFY2(outcome.errors.contains("compiler is old") && outcome.errors.contains("C++14"),
                 qPrintable(outcome.errors));
    }
};

const bool hasPosixJudgeTest = test::addSuite<PosixJudgeTest>();

#include "posix_judge_test.moc"
