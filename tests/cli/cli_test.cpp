#include "support/mazes.h"
#include "support/suites.h"
#include "system/disk.h"

#include <boomoo/experimental/mapf.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

class CliTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status;
        QByteArray output;
        QString errors;

        QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
    };

    QTemporaryDir m_folder;

    Outcome run(const QStringList& arguments, std::string_view input = {}, const QString& outputFile = {}) {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.setStandardOutputFile(outputFile);
        process.start(qEnvironmentVariable("BOOMOO_CLI"), arguments);
        process.write(input.data(), std::ssize(input));
        process.closeWriteChannel();
        const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void write(const QString& name, std::string_view text) {
        QFile file(m_folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text.data(), std::ssize(text));
    }

    QByteArray read(const QString& name) {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private slots:
    void initTestCase() {
        write("pocket", pocketText);
        write("ring", ringText);
        write("endless", written(endlessMaze()));
        write("broken", "2 1 1\naA\n2 1 1\na?\n");
    }

    void takesAnyNameAndAnyBytes() {
        write("迷宫 1.txt", std::string_view("\xFF\xFE"
                                             "2\0 \0"
                                             "1\0 \0"
                                             "1\0\r\0\n\0a\0A\0",
                                             20));
        QCOMPARE(run({"solve", "--plan", "方案 1.plan", m_folder.filePath("迷宫 1.txt")}).output, "1\n");
        QVERIFY(read("方案 1.plan").contains("1:(1,0)") && !read("方案 1.plan").contains('\r'));
        QCOMPARE(run({"solve"}, read("迷宫 1.txt").toStdString()).output, "1\n");
        QVERIFY(run({"solve", "/没有.txt"}).errors.startsWith("/没有.txt: cannot be read"));
    }

    void printsALineAMaze() {
        const Outcome outcome = run({"solve", "pocket", "-", "ring"}, "2 1 1\naA\n3 1 1\na#A\n");
        QCOMPARE(outcome.output, "7\n1\nimpossible\n3\n");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.status, 0);
        QCOMPARE(run({"solve", "--maze", "2"}, "2 1 1\naA\n3 1 1\na.A\n").output, "2\n");
    }

    void convertsAndFindsAMapElsewhere() {
        QVERIFY(QDir(m_folder.path()).mkdir("maps"));
        QCOMPARE(run({"convert", "pocket", "maps/my pair.scen"}).status, 0);
        QVERIFY(read("maps/my_pair.map").startsWith("type octile\nheight 4\nwidth 9\n"));
        write("moved.scen", read("maps/my pair.scen").toStdString());
        const Outcome lost = run({"solve", "moved.scen"});
        QVERIFY(lost.status == 2 && lost.errors.contains("--map"));
        QCOMPARE(run({"solve", "--map", "maps/my_pair.map", "--plan", "moved.plan", "moved.scen"}).output,
                 "7\n");
        QCOMPARE(run({"verify", "--map", "maps/my_pair.map", "moved.scen", "moved.plan"}).output,
                 "legal: 7 steps, the shortest\n");
        QVERIFY(
            run({"solve", "--map", "none.map", "moved.scen"}).errors.startsWith("none.map: cannot be read"));

        write("other.map", "precious");
        for (const QStringList& refused : {QStringList{"pocket", "other.scen"},
                                           {"ring", "ring.scen"},
                                           {"pocket", "pocket.png"},
                                           {"maps/my pair.scen", "maps/my_pair.scen"}}) {
            QCOMPARE(run(QStringList("convert") + refused).status, 2);
            QCOMPARE(read(refused[1]), "");
        }
        QCOMPARE(read("other.map"), "precious");
    }

    void verifiesAPlanOverABareMap() {
        write("row.map", "type octile\nheight 1\nwidth 3\nmap\n.E.\n");
        const auto verify = [this](std::string_view plan) { return run({"verify", "row.map", "-"}, plan); };
        const Outcome legal = verify("Agent 0: (0,0)->(0,0)->(0,1)->\nAgent 1: (0,2)->\n");
        QCOMPARE(legal.output, "legal: 2 steps, 1 more than the shortest, which has 1\n");
        QCOMPARE(legal.errors, "sum of costs: 2\n");
        QVERIFY(!verify("0:(0,0),\n1:(0,1),\n").errors.contains("swapped"));
        write("row.txt", "3 1 1\naA.\n");
        const Outcome swapped = run({"verify", "row.txt", "-"}, "0:(0,0),\n1:(0,1),\n");
        QVERIFY(swapped.status == 1 && swapped.output.contains("x and y swapped") &&
                swapped.output.count('\n') == 1);
        QVERIFY(
            verify("Agent 0: (0,1)->\nAgent 1: (0,0)->(0,2)->\n").output.startsWith("<stdin>:2:1: step 1: "));
        const Outcome unknown = verify("schedule:\n");
        QVERIFY(unknown.status == 2 && unknown.errors.contains("LaCAM") && unknown.errors.contains("EECBS"));
    }

    void verifiesAFleetAndListsEveryFault() {
        Fleet fleet = marchingFleet(400, 5);
        write("open.map", writeMap(fleet.grid));
        write("open.scen", fleet.scenario);
        QCOMPARE(run({"verify", "open.scen", "-"}, writePlan(fleet.plan)).output,
                 "legal: 5 steps, the shortest\n");
        for (Path& path : fleet.plan.paths) {
            path.push_back(path.back());
        }
        const Outcome slow = run({"verify", "open.map", "-"}, writePlan(fleet.plan));
        QCOMPARE(slow.status, 0);
        QCOMPARE(slow.output, "legal: 6 steps, at most 1 more than the shortest\n");
        QVERIFY(slow.errors.contains("lower bound: 5 steps"));

        write("walls.map", writeMap(Grid(6, 400)));
        const Outcome walled = run({"verify", "walls.map", "-"}, writePlan(fleet.plan));
        QCOMPARE(walled.status, 1);
        QCOMPARE(walled.output.count('\n'), 400 * 6);
        QVERIFY(walled.output.endsWith(
            "<stdin>:6:1: step 5: Agent 399 walks into the wall at row 399, column 5.\n"));
    }

    void theManualPagesHaveEveryOption() {
        QProcess window;
        window.start(qEnvironmentVariable("BOOMOO"), {"--help"});
        QVERIFY(window.waitForFinished(120'000));
        QString cliHelp;
        for (const char* command : {"solve", "check", "verify", "convert", "generate", "judge", "testset"}) {
            cliHelp += run({command, "--help"}).output;
        }
        for (const auto& [page, help] : {std::pair("boomoo.1", QString(window.readAllStandardOutput())),
                                         std::pair("boomoo-cli.1", cliHelp)}) {
            const QString manual =
                QString::fromStdString(
                    boomoo::system::readFile(std::string(BOOMOO_SOURCE "/resources/package/linux/") + page)
                        .bytes)
                    .remove('\\');
            QVERIFY(help.count("--") > 10);
            for (const QRegularExpressionMatch& option : QRegularExpression("--[a-z-]+").globalMatch(help)) {
                QVERIFY2(manual.contains(option.captured()), qPrintable(option.captured()));
            }
        }
    }

    void printsJson() {
        QCOMPARE(run({"solve", "--json"}, "2 1 1\naA\n").output,
                 R"({"file":"-","maze":1,"puzzle":"ghosts","status":"optimal","steps":1,"lower_bound":1,)"
                 R"("paths":{"a":[[0,0],[0,1]]},"sum_of_costs":1})"
                 "\n");
        const QJsonObject cow = run({"solve", "--json", "--walks", "ring"}).json();
        QCOMPARE(cow["count"], 3);
        QCOMPARE(QJsonDocument(cow["wins"][0].toObject()).toJson(QJsonDocument::Compact),
                 R"({"board":"MOO......","walk":[[1,1],[1,2],[1,3],[2,3]]})");
        const QJsonObject walled = run({"solve", "--json"}, "3 1 1\na#A\n").json();
        QCOMPARE(walled["reason"], "goal-unreachable");
        QVERIFY(!walled.contains("steps") && !walled.contains("paths"));
    }

    void keepsOddFileNames() {
        const QString name = withMarkup("迷宫 & 'co'.txt");
        write(name, pocketText);
        QCOMPARE(run({"solve", "--json", name}).json()["file"], name);
    }

    void aNameInBracketsIsOneName() {
        write("[a,b]", pocketText);
        write("[]", ringText);
        QCOMPARE(run({"solve", "[a,b]", "--maze", "1", "[]", "--", "[a,b]"}).output, "7\n3\n7\n");
        QCOMPARE(run({"check", "[a,b]"}).status, 0);
        QCOMPARE(run({"solve", "--plan", "[c,d]", "[a,b]"}).status, 0);
        QCOMPARE(run({"verify", "[a,b]", "[c,d]"}).status, 0);
    }

    void aMapKeepsTheFullWidthCharactersOfItsName() {
        QCOMPARE(run({"convert", "pocket", "地图（１）.scen"}).status, 0);
        QCOMPARE(run({"solve", "地图（１）.scen"}).output, "7\n");
    }

    void aBrokenFilePrintsNoAnswers() {
        const Outcome outcome = run({"solve", "broken", "missing", "pocket"});
        QCOMPARE(outcome.output, "7\n");
        QVERIFY(outcome.errors.startsWith("broken:4:2: "));
        QVERIFY(outcome.errors.contains("\nmissing: cannot be read"));
        QCOMPARE(outcome.status, 2);
    }

    void aLimitGivesUnknown() {
        const Outcome outcome = run({"solve", "--time-limit", "0.05", "endless"});
        QCOMPARE(outcome.output, "unknown\n");
        QVERIFY(outcome.errors.contains("time limit of 0.05 s"));
        QCOMPARE(outcome.status, 3);
        QCOMPARE(run({"solve", "--json", "--memory-limit", "1", "endless"}).json()["reason"], "memory-limit");
        QCOMPARE(run({"solve", "--time-limit", "0.05", "endless", "broken"}).status, 2);
    }

    void manyMazesComeOutAsEachDoesAlone() {
        // The winding mazes need more than a thread's share of this memory.
        Random random(1);
        std::vector<Maze> mazes;
        mazes.reserve(60);
        for (int index = 0; index < 60; ++index) {
            mazes.emplace_back(index % 20 == 3 ? windingMaze(16) : randomCorridorMaze(random, 12, 12, 3));
        }
        write("many", writeMazes(mazes));
        const QList<QByteArray> lines =
            run({"solve", "--json", "--memory-limit", "2", "many"}).output.split('\n');
        QCOMPARE(lines.size(), 61);
        for (const int maze : {1, 4, 5, 24, 44, 60}) {
            const Outcome alone =
                run({"solve", "--json", "--memory-limit", "2", "--maze", QString::number(maze), "many"});
            QCOMPARE(alone.output, lines[maze - 1] + '\n');
            QCOMPARE(alone.status, 0);
        }
    }

    void checkListsProblemsInOrder() {
        QCOMPARE(run({"check", "pocket", "ring"}).status, 0);
        const Outcome outcome = run({"check"}, "4 1 2\na#Ab\n");
        QCOMPARE(outcome.status, 1);
        const QList<QByteArray> lines = outcome.output.split('\n');
        const auto line = [](const Fact& fact) {
            return QByteArray::fromStdString("<stdin>:1:1: maze 1: " + inEnglish(fact));
        };
        QCOMPARE(lines[0], line({Fact::Id::GhostWithoutGoal, {}, {}, "b"}));
        QCOMPARE(lines[1], line({Fact::Id::GoalWalledOff, {}, {}, "a"}));
        QCOMPARE(lines[2], line({Fact::Id::ContestGhostSides, {4, 1}}));
        QVERIFY(run({"check"}, std::string(ringText).append(ringText))
                    .output.contains("allows 1 maze in a file, and this file has 2"));
    }

    void aStrictCheckWantsTheEndMark() {
        const std::string_view unended = pocketText.substr(0, pocketText.find("0 0 0"));
        QCOMPARE(run({"check", "--strict", "pocket", "ring"}).status, 0);
        QCOMPARE(run({"check"}, unended).status, 0);
        const Outcome strict = run({"check", "--strict"}, unended);
        QCOMPARE(strict.status, 1);
        QVERIFY(strict.output.startsWith("<stdin>:6:1: "));
    }

    void generatesWhatCheckAccepts() {
        for (const char* puzzle : {"ghosts", "cow"}) {
            const Outcome made = run({"generate", puzzle, "--seed", "7", "--size", "9"});
            QCOMPARE(made.status, 0);
            QCOMPARE(run({"check"}, made.output.toStdString()).status, 0);
        }
        QCOMPARE(
            run({"solve"}, run({"generate", "ghosts", "--count", "4", "--size", "4x4"}).output.toStdString())
                .output,
            "2\n2\n2\n2\n");
    }

    void generatesForAnAnswer() {
        QCOMPARE(
            run({"solve"}, run({"generate", "cow", "--seed", "3", "--answer", "42"}).output.toStdString())
                .output,
            "42\n");
        const Outcome nearest = run({"generate", "ghosts", "--seed", "3", "--size", "5", "--answer", "99"});
        QCOMPARE(nearest.status, 0);
        QVERIFY(nearest.errors.startsWith("note: maze 1: "));
        QCOMPARE(run({"generate", "cow", "--hard", "--answer", "1"}).status, 2);
    }

    void writesAndVerifiesPlans() {
        QCOMPARE(run({"solve", "--plan", "best.plan", "pocket"}).output, "7\n");
        QCOMPARE(run({"verify", "pocket", "best.plan"}).output, "legal: 7 steps, the shortest\n");
        write("line", "3 1 1\na.A\n");
        const Outcome slow = run({"verify", "line", "-"}, "0:(0,0),\n1:(0,0),\n2:(1,0),\n3:(2,0),\n");
        QCOMPARE(slow.output, "legal: 3 steps, 1 more than the shortest, which has 2\n");
        QCOMPARE(slow.status, 0);
        const Outcome jump = run({"verify", "line", "-"}, "solver=x\n0:(0,0),\n1:(2,0),\n");
        QCOMPARE(jump.output,
                 "<stdin>:3:1: step 1: Ghost a jumps from row 0, column 0 to row 0, column 2.\n");
        QCOMPARE(jump.status, 1);
        const Outcome other = run({"verify", "line", "best.plan"});
        QCOMPARE(other.errors, "best.plan:1:1: The plan moves 2 ghosts, but the maze has 1.\n");
        QCOMPARE(other.status, 2);
        QCOMPARE(run({"solve", "--plan", "no/such/folder", "line"}).status, 2);
    }

    void aPlanReplacesNoInputAndNoReadOnlyFile() {
        write("mine", pocketText);
        write("locked", "precious");
        write("two.map", "type octile\nheight 1\nwidth 2\nmap\n..");
        write("two.scen", "0 two.map 2 1 0 0 1 0 0");
        QVERIFY(QFile::setPermissions(m_folder.filePath("locked"), QFile::ReadOwner));
        std::filesystem::create_hard_link(m_folder.filePath("mine").toStdString(),
                                          m_folder.filePath("link").toStdString());
        for (const auto& [output, input] : {std::pair("mine", "mine"),
                                            {"./mine", "mine"},
                                            {"link", "mine"},
                                            {"mine", "link"},
                                            {"locked", "mine"},
                                            {"two.map", "two.scen"}}) {
            const QByteArray before = read(output);
            const Outcome outcome = run({"solve", "--plan", output, input});
            QCOMPARE(outcome.status, 2);
            QCOMPARE(outcome.output, "");
            QCOMPARE(read(output), before);
        }
        QProcess redirected;
        redirected.setStandardInputFile(m_folder.filePath("mine"));
        redirected.start(qEnvironmentVariable("BOOMOO_CLI"), {"solve", "--plan", m_folder.filePath("mine")});
        QVERIFY(redirected.waitForFinished());
        QCOMPARE(read("mine").toStdString(), pocketText);
    }

    void numbersAreDecimal() {
        std::string mazes;
        for (int steps = 1; steps <= 10; ++steps) {
            mazes += std::to_string(steps + 1) + " 1 1\na" + std::string(steps - 1, '.') + "A\n";
        }
        QCOMPARE(run({"solve", "--maze", "010"}, mazes).output, "10\n");
        QCOMPARE(run({"solve", "--maze", "09", "--time-limit", "08", "--memory-limit", "09"}, mazes).output,
                 "9\n");
        QCOMPARE(run({"solve", "--maze", "0x1"}, mazes).status, 2);
        const Outcome padded =
            run(QString("generate ghosts --seed 010 --count 010 --size 012 --ghosts 01").split(' '));
        QCOMPARE(padded.status, 0);
        QCOMPARE(padded.output,
                 run(QString("generate ghosts --seed 10 --count 10 --size 12 --ghosts 1").split(' ')).output);
    }

    void aScenarioNamesItsBrokenOrMissingMap() {
        write("bad.map", "type octile\nheight 1\nwidth 2\nmap\n.x");
        QVERIFY(run({"solve"}, "0 bad.map 2 1 0 0 1 0 0").errors.startsWith("bad.map:5:2: "));
        QVERIFY(run({"solve"}, "0 none.map 2 1 0 0 1 0 0").errors.startsWith("<stdin>:1:3: "));
    }

    void readsScenarios() {
        write("row.map", "type octile\nheight 1\nwidth 40\nmap\n" + std::string(40, '.'));
        std::string agents;
        for (int x = 0; x < 30; ++x) {
            agents += QString("0 maps/row.map 40 1 %1 0 %2 0 0\n").arg(x).arg(x + 1 + x / 3).toStdString();
        }
        write("row.scen", agents);
        QCOMPARE(run({"solve", "--ghosts", "4", "row.scen"}).output, "2\n");
        QVERIFY(run({"solve", "row.scen"}).errors.contains("--ghosts"));
        QCOMPARE(run({"verify", "row.scen", "-"}, "0:(0,0),(1,0),\n1:(1,0),(2,0),\n").status, 0);
    }

    void anEndlessInputIsRefused() {
        if (!QFile::exists("/dev/zero")) {
            QSKIP("This system has no /dev/zero.");
        }
        QCOMPARE(run({"solve", "/dev/zero"}).errors,
                 "/dev/zero: The file is larger than the limit of 64 MiB.\n");
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("solve --walks ring") << "--json";
        QTest::newRow("solve --time-limit nan ring") << "seconds";
        QTest::newRow("solve --maze 2 ring") << "the file has 1 maze";
        QTest::newRow("solve .") << "folder";
        QTest::newRow("generate cow --size 5x6") << "square";
        QTest::newRow("generate cow --ghosts 2") << "no ghosts";
        QTest::newRow("generate ghosts --size 9x") << "not a size";
        QTest::newRow("generate ghosts --seed -1") << "whole number";
        QTest::newRow("generate ghosts --size 4 --ghosts 3") << "no room";
        QTest::newRow("solve --plan out ring") << "ghost mazes";
        QTest::newRow("solve --plan out pocket pocket") << "one file";
        QTest::newRow("dance") << "dance";
    }

    void refusesBadUsage() {
        QFETCH(QString, words);
        const Outcome outcome = run(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.errors.contains(words), qPrintable(outcome.errors));
        QCOMPARE(outcome.output, "");
    }

    void aFullDiskIsAnError() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no /dev/full.");
        }
        QCOMPARE(run({"solve", "pocket"}, {}, "/dev/full").status, 2);
    }

    void tellsItsVersion() { QCOMPARE(run({"--version"}).output, "boomoo-cli " BOOMOO_VERSION "\n"); }
};

const bool hasCliTest = test::addSuite<CliTest>();

#include "cli_test.moc"
