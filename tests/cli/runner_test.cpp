#include "support/mazes.h"
#include "support/suites.h"
#include "system/disk.h"
#include "system/program.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

#include <csignal>

using namespace boomoo;
using namespace boomoo::test;

/// Real programs, most of which misbehave: under the runner, and through `judge` and `testset`.
class RunnerTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QString output;
        QString errors;

        QJsonValue operator[](const char* key) const { return QJsonDocument::fromJson(output.toUtf8())[key]; }
    };

    std::optional<QTemporaryDir> m_folder;

    std::string path(const QString& name) const { return m_folder->filePath(name).toStdString(); }
    QString read(const QString& name) const {
        return QString::fromStdString(system::readFile(path(name)).bytes);
    }

    QString write(const QString& name, std::string_view text) const {
        system::writeFile(path(name), text, {});
        return name;
    }

    void start(QProcess& process, const QStringList& arguments,
               const QString& searchPath = qEnvironmentVariable("PATH")) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", m_folder->filePath("tmp"));
        environment.insert("PATH", searchPath);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder->path());
        process.start(qEnvironmentVariable("BOOMOO_CLI"), arguments);
    }

    Outcome cli(const QStringList& arguments,
                const QString& searchPath = qEnvironmentVariable("PATH")) const {
        QProcess process;
        start(process, arguments, searchPath);
        const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    /// On the one maze `pocket`, whose answer is 7.
    Outcome judged(const QString& name, std::string_view source, const QStringList& flags = {}) const {
        return cli(QStringList{"judge", "ghosts", "--json", "--tests", "pocket", write(name, source)} +
                   flags);
    }

    static Run script(const std::string& text, RunLimits limits = {60, 256 << 20},
                      const RunOrder& order = {"7\n"}) {
        return system::contestantOf(system::commandProgram({"sh", "-c", text}).program, limits).run(order);
    }

    /// A script that leaves a grandchild in a session of its own, and waits until the file `pid` has its
    /// number.
    std::string leavingAChild() const {
        return "(setsid sh -c 'echo $$ > \"$0\"; exec sleep 1000' " + path("pid") + " &); until test -s " +
               path("pid") + "; do :; done; ";
    }

    bool childLives() const { return QFileInfo::exists("/proc/" + read("pid").trimmed()); }

private slots:
    void init() {
        m_folder.emplace();
        QDir(m_folder->path()).mkdir("tmp");
        write("pocket", pocketText);
    }

    void givesInputAndTakesOutput() {
        const Run run = script("cat; echo oops >&2; ls -A");
        QCOMPARE(run.ending, Verdict::Passed);
        QCOMPARE(run.output, "7\n");
        QCOMPARE(run.errors, "oops\n");
        QVERIFY(run.hasReadInput);
        const std::string folder = script("printf %s \"$PWD\"").output;
        QVERIFY(folder.starts_with('/') && !std::filesystem::exists(folder));
    }

    void aProgramNeedNotReadAndGetsNoKey() {
        const std::string input(4 << 20, '#');
        const Run run =
            script("printf '\\377\\0'; (read -r key < /dev/tty) 2>&- || echo none", {60, 256 << 20}, {input});
        QCOMPARE(run.output, std::string("\xff\0none\n", 7));
        QVERIFY(!run.hasReadInput);
    }

    void endsAHangAWaitAFloodAndACrash() {
        QCOMPARE(script("while :; do :; done", {0.1, 256 << 20}).ending, Verdict::TimeLimit);
        QCOMPARE(script("(while :; do :; done); true", {0.1, 256 << 20}).ending, Verdict::TimeLimit);
        QCOMPARE(script("sleep 1000", {0.1, 256 << 20}).cause.id, Fact::Id::ProgramWaits);
        QCOMPARE(script("yes").ending, Verdict::OutputLimit);
        QCOMPARE(script("exec yes > file").ending, Verdict::OutputLimit);
        QCOMPARE(script("yes | head -c 5000000 >&2").errors.size(), 8192);
        QCOMPARE(script("tail /dev/zero", {60, 32 << 20}).ending, Verdict::MemoryLimit);
        QCOMPARE(script("kill -SEGV $$").cause.id, Fact::Id::ProgramBadMemory);
        QVERIFY(script("exit 3").cause == (Fact{Fact::Id::ProgramExitStatus, {3}}));
    }

    void theCallersMemoryIsNotTheProgramsOwn() {
        const std::vector<char> ballast(100 << 20, 1);
        QCOMPARE(script("true", {60, 32 << 20}).ending, Verdict::Passed);
        QCOMPARE(ballast.back(), 1);
    }

    void aLeftoverChildGoesWithTheRun() {
        QCOMPARE(script(leavingAChild() + "echo done").output, "done\n");
        QVERIFY(!childLives());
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
        start(process, {"judge", "ghosts", "--tests", "pocket", "--time-limit", "500", "--", "sh", "-c",
                        QString::fromStdString(leavingAChild() + "sleep 1000")});
        QTRY_VERIFY_WITH_TIMEOUT(!read("pid").isEmpty(), 60'000);
        QVERIFY(childLives());
        QCOMPARE(kill(static_cast<pid_t>(process.processId()), number), 0);
        QVERIFY(process.waitForFinished());
        QTRY_VERIFY_WITH_TIMEOUT(!childLives(), 60'000);
        QVERIFY(number == SIGKILL || QDir(m_folder->filePath("tmp")).isEmpty());
    }

    void reportsAWrongSource() {
        const Outcome outcome = cli({"judge", "ghosts", "--json", "--save", "fails.in",
                                     QString(BOOMOO_SOURCE) + "/tests/programs/ghosts.cpp"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome["verdict"], "wrong-answer");
        QCOMPARE(outcome["mistake"], "allows-swaps");
        QCOMPARE(outcome["patterns"], QJsonArray{"too-low"});
        QCOMPARE(outcome["input"], read("fails.in"));
        QCOMPARE(outcome["expected"], cli({"solve", "fails.in"}).output);
        QVERIFY(outcome["got"].toString().toInt() < outcome["expected"].toString().toInt());
        QCOMPARE(cli({"check", "--strict", "fails.in"}).status, 0);
        QVERIFY(QDir(m_folder->filePath("tmp")).isEmpty());
    }

    void passesACommandAndShowsItsCosts() {
        const Outcome outcome =
            cli({"judge", "ghosts", "--tests", "pocket", "--", "sh", write("says seven.sh", "echo 7")});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.output.startsWith("passed") && outcome.output.contains(" of 12 s") &&
                     outcome.output.contains(" of 256 MiB"),
                 qPrintable(outcome.output));
    }

    void showsNoControlCharacters() {
        const QStringList command{"--", "sh", "-c", "printf '\\033[2J\\377'"};
        QVERIFY(cli(QStringList{"judge", "cow"} + command).output.contains("?[2J"));
        QCOMPARE(cli(QStringList{"judge", "cow", "--json"} + command)["got"],
                 QStringLiteral("\x1b[2J\ufffd"));
    }

    void buildsOldCppWithANote() {
        const Outcome outcome = judged("old.cpp", "#include <cstdio>\nchar s[99];\nint main() { "
                                                  "gets(s);\n#ifdef ONLINE_JUDGE\nputs(\"7\");\n#endif\n}");
        QCOMPARE(outcome["verdict"], "passed");
        QVERIFY(outcome.errors.contains("C++11"));
    }

    void showsTheCompilersWords() {
        const Outcome outcome = judged("broken.c", "int main() {\n  return nothing;\n}");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome["verdict"], "compile-error");
        QVERIFY(outcome["message"].toString().contains("\nbroken.c:2:"));
    }

    void tellsOfANamedFile() {
        const Outcome reads =
            judged("reads.c", "#include <stdio.h>\nint main() { int w; freopen(\"in.txt\", \"r\", stdin);\n"
                              "if (scanf(\"%d\", &w) == 1) puts(\"7\"); }");
        QVERIFY2(reads["message"].toString().contains("in a file named 'in.txt'"), qPrintable(reads.output));
        const Outcome writes = cli({"judge", "cow", "--json", "--", "sh", "-c", "cat > maze.out"});
        QVERIFY2(writes["message"].toString().contains("writes to the file 'maze.out'"),
                 qPrintable(writes.output));
    }

    void tellsAnOverflowFromAWildPointer() {
        const Outcome deep =
            judged("deep.c", "int f(volatile int* n) { volatile int m = *n + 1; return f(&m) + m; }\n"
                             "int main() { int n = 0; return f(&n); }");
        QCOMPARE(deep["verdict"], "crash");
        QCOMPARE(deep["patterns"], QJsonArray{"recursion-depth"});
        QCOMPARE(deep["source_line"], 1);
        const Outcome wild = judged("wild.c", "int main() { return *(volatile int*)8; }");
        QCOMPARE(wild["verdict"], "crash");
        QCOMPARE(wild["patterns"], QJsonArray{"undefined-behaviour"});
        QCOMPARE(judged("large.c", "#include <stdio.h>\nint main() { volatile char a[40 << 20]; a[0] = 7; "
                                   "printf(\"%d\\n\", a[0]); }")["verdict"],
                 "passed");
    }

    void confirmsAMisreading_data() {
        QTest::addColumn<QByteArray>("reading");
        QTest::addColumn<QString>("pattern");
        QTest::newRow("words") << QByteArray("std::cin >> row") << "skips-spaces";
        QTest::newRow("lines") << QByteArray("std::getline(std::cin, row)") << "misses-line-end";
    }

    void confirmsAMisreading() {
        QFETCH(QByteArray, reading);
        QFETCH(QString, pattern);
        QFile file(QString(BOOMOO_SOURCE) + "/tests/programs/ghosts.cpp");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray source = file.readAll()
                                      .replace("refusesSwaps = false", "refusesSwaps = true")
                                      .replace("std::getline(std::cin >> std::ws, row)", reading);
        const Outcome outcome = cli({"judge", "ghosts", "--json", write("reads.cpp", source.toStdString())});
        QCOMPARE(outcome["patterns"], QJsonArray{pattern});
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

    void addsTheHeadersThatOldCompilersBrought() {
        const Outcome outcome =
            judged("old.cpp", "#include <cstdio>\nint main() { printf(\"%d\\n\", 7 * !!islower('a')); }");
        QVERIFY(outcome["verdict"] == "passed" && outcome.errors.contains("islower"));
    }

    void aBrokenCompilerIsNoCompileError() {
        QDir(m_folder->path()).mkdir("bin");
        QFile(m_folder->filePath(write("bin/gcc", "#!/bin/sh\necho 'cc1 is missing' >&2; exit 1")))
            .setPermissions(QFile::ReadOwner | QFile::ExeOwner);
        const Outcome outcome =
            cli({"judge", "cow", write("a.c", "int main() {}")}, m_folder->filePath("bin"));
        QVERIFY2(outcome.status == 2 && outcome.errors.contains("gcc: cc1 is missing"),
                 qPrintable(outcome.errors));
    }

    void judgesAClass() {
        QDir(m_folder->path()).mkpath("class/.hidden");
        write("class/.hidden/a.c", "?");
        write("class/seven.c", "#include <stdio.h>\nint main() { puts(\"7\"); }");
        write("=cmd \"x\".c", "?");
        write("two", "2 1 1\naA\n" + std::string(pocketText));
        const Outcome outcome =
            cli({"judge", "ghosts", "--json", "--tests", "two", "--csv", "out.csv", "class", "=cmd \"x\".c"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output.count('\n'), 2);
        QCOMPARE(QJsonDocument::fromJson(outcome.output.section('\n', 0, 0).toUtf8())["file"],
                 "class/seven.c");
        QCOMPARE(system::readFile(path("out.csv")).bytes,
                 "\xEF\xBB\xBF"
                 "program,verdict,tests passed,test 01,test 02\r\n"
                 "\"class/seven.c\",wrong-answer,1,wrong-answer,passed\r\n"
                 "\"'=cmd \"\"x\"\".c\",compile-error,0,not-run,not-run\r\n");
        QVERIFY(cli({"judge", "ghosts", "--tests", "pocket", "class"})
                    .output.endsWith(".  passed              class/seven.c\n"));
        QVERIFY(
            cli({"judge", "ghosts", "--csv", "class/seven.c", "class"}).errors.contains("also the input"));
    }

    void runsPython() {
        if (QStandardPaths::findExecutable("python3").isEmpty()) {
            QSKIP("There is no python3.");
        }
        const Outcome outcome = judged("queue.py", "import queue\nqueue.Queue()\nprint(7)");
        QCOMPARE(outcome["verdict"], "passed");
        QCOMPARE(outcome["time_limit"], 24);
        write("helper.py", "def deep(n):\n    m = n + 1\n    return deep(m)\nseven = 7");
        QCOMPARE(judged("two.py", "import helper\nprint(helper.seven)")["verdict"], "passed");
        const Outcome deep = judged("deep.py", "def deep(n):\n    m = abs(n)\n    return deep(m)\ndeep(0)");
        QVERIFY(deep["source_line"] == 3 && deep["patterns"] == QJsonArray{"recursion-depth"});
        QVERIFY(judged("broken.py", "print(7")["message"].toString().contains("SyntaxError"));
    }

    void runsJavaUnderAnyName() {
        if (QStandardPaths::findExecutable("javac").isEmpty()) {
            QSKIP("There is no javac.");
        }
        const Outcome outcome = judged(
            "my try.java",
            "package a.b; // \xd6\xd0\nclass Helper { static int seven = 7; }\n"
            "public class Sol { public static void main(String[] x) { System.out.println(Helper.seven); } }");
        QCOMPARE(outcome["verdict"], "passed");
        const Outcome crash =
            judged("Main.java", "\xEF\xBB\xBF/*\npublic class Old {}\n*/\npublic class Main { public static "
                                "void main(String[] x) {\nint[] 表 = {};\n表[1] = 7; } }");
        QVERIFY2(crash["source_line"] == 6 && crash["message"].toString().contains("ArrayIndexOutOfBounds"),
                 qPrintable(crash.output));
    }

    void refusesWhatItCannotRun() {
        const auto refusal = [](const Outcome& outcome) {
            return outcome.status == 2 && outcome.output.isEmpty() ? outcome.errors : "";
        };
        QVERIFY(refusal(cli({"judge", "cow", write("a.cpp", "int main() {}")}, "/nowhere"))
                    .contains("apt install g++"));
        QVERIFY(refusal(cli({"judge", "cow", "missing.cpp"})).contains("missing.cpp: cannot be read"));
        QVERIFY(refusal(cli({"judge", "cow", "pocket"})).contains("neither a program nor a source"));
        QVERIFY(refusal(cli({"judge", "cow", "--", "./pocket"})).contains("cannot be started"));
        QVERIFY(refusal(cli({"judge", "cow"})).contains("SOURCE"));
        QVERIFY(refusal(cli({"judge", "cow", "--tests", "pocket", "a.cpp"})).contains("ghost mazes"));
        QVERIFY(refusal(cli({"judge", "cow", "--save", "a.cpp", "a.cpp"})).contains("also the input"));
    }

    void aCommandKeepsItsBrackets() {
        QCOMPARE(cli({"judge", "cow", "--json", "--", "echo", "[a,b]"})["got"], "[a,b]\n");
    }

    void theFailingInputReplacesNoMapOfTheTests() {
        QCOMPARE(cli({"convert", "pocket", "own.scen"}).status, 0);
        const QString map = read("own.map");
        QVERIFY(cli({"judge", "ghosts", "--tests", "own.scen", "--save", "own.map", "--", "true"})
                    .errors.contains("also the input"));
        QCOMPARE(read("own.map"), map);
    }

    void aTestSetReplacesNoTableOfAnother() {
        for (const QString& from : {QString("pocket"), write("catches.txt", pocketText)}) {
            const Outcome outcome = cli({"testset", "ghosts", "--from", from, "."});
            QVERIFY(outcome.status == 2 && outcome.errors.contains("catches.txt: it is already there"));
            QCOMPARE(read("catches.txt"), read("pocket"));
            QVERIFY(!std::filesystem::exists(path("01.in")));
        }
    }

    void writesAProblemPackage() {
        QCOMPARE(cli({"testset", "cow", "--layout", "icpc", "p"}).status, 0);
        QCOMPARE(cli({"solve", "p/data/sample/01.in"}).output, read("p/data/sample/01.ans"));
        QCOMPARE(QDir(m_folder->filePath("p/data/secret")).entryList({"*.ans"}).size(), 19);
        QVERIFY(cli({"testset", "ghosts", "--from", write("open", "2 1 1\naA\n"), "q"})
                    .errors.contains("Maze 1 cannot be a test. The contest allows sides"));
    }

    void writesATestSet() {
        const Outcome outcome = cli({"testset", "cow", "new/tests"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.output, read("new/tests/catches.txt"));
        QCOMPARE(cli({"solve", "new/tests/20.in"}).output, read("new/tests/20.out"));
        QCOMPARE(cli({"testset", "cow", "new/tests"}).status, 0);

        const QString first = read("new/tests/01.in");
        QVERIFY(cli({"testset", "ghosts", "--from", "pocket", "new/tests"})
                    .errors.contains("01.in: it is already there"));
        QCOMPARE(read("new/tests/01.in"), first);
        QVERIFY(cli({"testset", "ghosts", "--from", "pocket", "own"})
                    .output.contains("not caught:\n  A ghost that is home"));
        QCOMPARE(read("own/01.in"), read("pocket"));
    }
};

const bool hasRunnerTest = test::addSuite<RunnerTest>();

#include "runner_test.moc"
