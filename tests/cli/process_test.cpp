#include "support/judge_fixture.h"
#include "support/processes.h"
#include "support/suites.h"
#include "system/program.h"

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

/// Every system's runner must pass these tests. On Linux they run twice: with its own runner, and with the
/// one for plain POSIX.
class ProcessTest : public QObject {
    Q_OBJECT

    static constexpr RunLimits roomy{60, 256 << 20};

    static Run run(std::vector<std::string> words, RunLimits limits = roomy,
                   const RunOrder& order = {"7\n"}) {
        words.insert(words.begin(), misbehave().toStdString());
        return system::contestantOf(system::commandProgram(words).program, limits).run(order);
    }

private slots:
    void givesInputAndTakesOutput() {
        const Run copy = run({"copy"});
        QCOMPARE(copy.ending, Verdict::Passed);
        QCOMPARE(copy.output, "7\n");
        QCOMPARE(copy.errors, "oops\n");
        QVERIFY(copy.hasReadInput);
    }

    void eachRunHasAnEmptyFolderThatGoesWithIt() {
        const std::filesystem::path folder = run({"where"}).output;
        QVERIFY(folder.is_absolute() && !exists(folder));
    }

    void aWordArrivesAsItIs() {
        for (const std::string word : {"", "a b", R"(a "b\" \\)", R"(\\ a\)", "%PATH% $HOME & *"}) {
            QCOMPARE(run({"say", word}).output, word + '\n');
        }
    }

    void aProgramNeedNotRead() {
        const std::string input(4 << 20, '#');
        const Run say = run({"say", "7"}, roomy, {input});
        QCOMPARE(say.output, "7\n");
        QVERIFY(!say.hasReadInput);
    }

    void endsAHangAndAWait() {
        QCOMPARE(run({"spin"}, {0.1, roomy.bytes}).ending, Verdict::TimeLimit);
        QCOMPARE(run({"sleep"}, {0.1, roomy.bytes}).cause.id, Fact::Id::ProgramWaits);
    }

    void endsAFlood() {
        QCOMPARE(run({"flood"}).ending, Verdict::OutputLimit);
        QCOMPARE(run({"flood-file"}).ending, Verdict::OutputLimit);
        QCOMPARE(run({"flood-errors"}).errors.size(), 8192);
        QCOMPARE(run({"hog"}, {60, 64 << 20}).ending, Verdict::MemoryLimit);
    }

    void namesACrash() {
        QCOMPARE(run({"crash"}).cause.id, Fact::Id::ProgramBadMemory);
        QVERIFY(run({"fail"}).cause == (Fact{Fact::Id::ProgramExitStatus, {3}}));
    }

    void theCallersMemoryIsNotTheProgramsOwn() {
        const std::vector<char> ballast(100 << 20, 1);
        QCOMPARE(run({"say"}, {60, 64 << 20}).ending, Verdict::Passed);
        QCOMPARE(ballast.back(), 1);
    }

    void aLeftoverChildGoesWithTheRun() {
        const QTemporaryDir folder;
        const std::string file = folder.filePath("pid").toStdString();
        QCOMPARE(run({"leave-child", file}).ending, Verdict::Passed);
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(std::stoi(system::readFile(file).bytes)), 60'000);
    }
};

const bool hasProcessTest = test::addSuite<ProcessTest>();

#include "process_test.moc"
