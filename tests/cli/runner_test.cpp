#include "support/judge_fixture.h"
#include "support/mazes.h"
#include "support/suites.h"
#include "system/disk.h"
#include "system/judgement.h"
#include "system/tools.h"

#include <QJsonArray>
#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

/// These tests put real programs through `judge`, and run `testset`.
class RunnerTest : public JudgeFixture {
    Q_OBJECT

private slots:
    void init() { makeFolder(); }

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
        const Outcome outcome = cli({"judge", "ghosts", "--tests", "pocket", "--", misbehave(), "print",
                                     write("says seven.txt", "7\n")});
        QCOMPARE(outcome.status, 0);
        QVERIFY2(outcome.output.startsWith("passed") && outcome.output.contains(" of 12 s") &&
                     outcome.output.contains(" of 256 MiB"),
                 qPrintable(outcome.output));
    }

    void showsNoControlCharacters() {
        const QStringList command{"--", misbehave(), "print", write("codes", "\033[2J\377")};
        QVERIFY(cli(QStringList{"judge", "cow"} + command).output.contains("?[2J"));
        QCOMPARE(cli(QStringList{"judge", "cow", "--json"} + command)["got"],
                 QStringLiteral("\x1b[2J\ufffd"));
    }

    void buildsOldCppWithANote() {
        const Outcome outcome = judged("old.cpp", "#include <cstdio>\nchar s[99];\nint main() { "
                                                  "gets(s);\n#ifdef ONLINE_JUDGE\nputs(\"7\");\n#endif\n}");
        QCOMPARE(outcome["verdict"], "passed");
        // The C library of Windows has kept `gets`, so no older standard is needed there.
        QVERIFY(system::isWindows || outcome.errors.contains("C++11"));
    }

    void usesTheCompilerThatIsChosen() {
        const QString compiler = QString::fromStdString(system::findTools({"g++"}, {}).at(0));
        const QString source = write("迷宫 1.c", "#include <stdio.h>\nint main() { puts(\"7\"); }");
        const Outcome outcome =
            cli({"judge", "ghosts", "--json", "--tests", "pocket", "--compiler", compiler, source});
        QCOMPARE(outcome["verdict"], "passed");
        QVERIFY(judged("迷宫 2.cpp", "\n?")["message"].toString().contains("\n迷宫 2.cpp:2:"));
    }

    void aPauseNeitherHangsNorCounts() {
        const Outcome outcome =
            judged("pause.cpp",
                   "#include <cstdio>\n#include <cstdlib>\nint main() { puts(\"7\"); system(\"pause\"); }");
        QCOMPARE(outcome["verdict"], "passed");
        QVERIFY2(!outcome.errors.contains("CR"), qPrintable(outcome.errors));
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
        const Outcome writes = cli({"judge", "cow", "--json", "--", misbehave(), "write", "maze.out"});
        QVERIFY2(writes["message"].toString().contains("writes to the file 'maze.out'"),
                 qPrintable(writes.output));
    }

    void namesEndlessRecursion() {
        if (qEnvironmentVariableIsSet("WINEPREFIX")) {
            QSKIP("Wine ends such a program without the code that Windows has for it.");
        }
        const Outcome deep =
            judged("deep.c", "int f(volatile int* n) { volatile int m = *n + 1; return f(&m) + m; }\n"
                             "int main() { int n = 0; return f(&n); }");
        QCOMPARE(deep["verdict"], "crash");
        QCOMPARE(deep["patterns"], QJsonArray{"recursion-depth"});
        QVERIFY(system::isWindows || deep["source_line"] == 1); // GCC for Windows has no sanitizers.
    }

    void takesNeitherAWildPointerNorALargeArrayForRecursion() {
        const Outcome wild = judged("wild.c", "int main() { return *(volatile int*)8; }");
        QCOMPARE(wild["verdict"], "crash");
        QVERIFY2(!wild.output.contains("not for C"), qPrintable(wild.output));
        QCOMPARE(wild["patterns"], system::isWindows ? QJsonArray() : QJsonArray{"undefined-behaviour"});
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

    void addsTheHeadersThatOldCompilersBrought() {
        const Outcome outcome =
            judged("old.cpp", "#include <cstdio>\nint main() { printf(\"%d\\n\", 7 * !!islower('a')); }");
        QVERIFY(outcome["verdict"] == "passed" && outcome.errors.contains("islower"));
    }

    void judgesAClass() {
        const QString seven = QDir::toNativeSeparators("class/seven.c");
        QDir(m_folder->path()).mkpath("class/.hidden");
        write("class/.hidden/a.c", "?");
        write("class/seven.c", "#include <stdio.h>\nint main() { puts(\"7\"); }");
        write("=cmd 'x'.c", "?");
        const std::vector<system::ClassRow> quoted{{"a \"b\"", {}}};
        QVERIFY(system::csvOf(quoted, 0).find(R"("a ""b""",)") != std::string::npos);
        write("two", "2 1 1\naA\n" + std::string(pocketText));
        const Outcome outcome =
            cli({"judge", "ghosts", "--json", "--tests", "two", "--csv", "out.csv", "class", "=cmd 'x'.c"});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output.count('\n'), 2);
        QCOMPARE(QJsonDocument::fromJson(outcome.output.section('\n', 0, 0).toUtf8())["file"], seven);
        QCOMPARE(system::readFile(path("out.csv")).bytes,
                 "\xEF\xBB\xBF"
                 "program,verdict,tests passed,test 01,test 02\r\n"
                 "\"" +
                     seven.toStdString() +
                     "\",wrong-answer,1,wrong-answer,passed\r\n"
                     "\"'=cmd 'x'.c\",compile-error,0,not-run,not-run\r\n");
        QVERIFY(cli({"judge", "ghosts", "--tests", "pocket", "class"})
                    .output.endsWith(".  passed              " + seven + '\n'));
        QVERIFY(
            cli({"judge", "ghosts", "--csv", "class/seven.c", "class"}).errors.contains("also the input"));
    }

    void runsPython() {
        if (system::findTools({"python3", "python"}, {}).empty()) {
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
        if (system::findTools({"javac"}, {}).empty()) {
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
        write("a.cpp", "int main() {}");
        // On Windows a compiler is also found outside the PATH.
        QVERIFY(system::isWindows ||
                refusal(cli({"judge", "cow", "a.cpp"}, "/nowhere"))
                    .contains(QString::fromStdString(system::missingTool(Fact::Id::NoCppCompiler).text)));
        QVERIFY(refusal(cli({"judge", "cow", "missing.cpp"})).contains("missing.cpp: cannot be read"));
        QVERIFY(refusal(cli({"judge", "cow", "pocket"})).contains("neither a program nor a source"));
        QVERIFY(refusal(cli({"judge", "cow", "--", "./pocket"})).contains("cannot be started"));
        QVERIFY(refusal(cli({"judge", "cow"})).contains("SOURCE"));
        QVERIFY(
            refusal(cli({"judge", "cow", "--compiler", "none/g++", "a.cpp"})).contains("cannot be started"));
        QVERIFY(
            refusal(cli({"judge", "cow", "--compiler", misbehave(), "a.cpp"})).contains("not a compiler"));
        QVERIFY(refusal(cli({"judge", "cow", "--tests", "pocket", "a.cpp"})).contains("ghost mazes"));
        QVERIFY(refusal(cli({"judge", "cow", "--save", "a.cpp", "a.cpp"})).contains("also the input"));
    }

    void aCommandKeepsItsBrackets() {
        QCOMPARE(cli({"judge", "cow", "--json", "--", misbehave(), "say", "[a,b]"})["got"], "[a,b]\n");
    }

    void theFailingInputReplacesNoMapOfTheTests() {
        QCOMPARE(cli({"convert", "pocket", "own.scen"}).status, 0);
        const QString map = read("own.map");
        QVERIFY(cli({"judge", "ghosts", "--tests", "own.scen", "--save", "own.map", "--", misbehave(), "say"})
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
