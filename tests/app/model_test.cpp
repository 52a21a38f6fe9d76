#include "puzzles/ghosts/watch/why_text.h"
#include "support/driver.h"
#include "support/suites.h"

#include <QRegularExpression>

#include <condition_variable>
#include <mutex>

using namespace boomoo;
using namespace boomoo::app;
using namespace boomoo::test;

namespace {

/// Counts the solves that run to their end, and holds each back until the gate is open.
class GatedPuzzle : public GhostPuzzle {
public:
    AnswerPtr solve(const Maze& maze, const Control& control, const OnInterim& /*onInterim*/) const override {
        std::unique_lock lock(m_mutex);
        if (m_changed.wait(lock, control.stop, [this] { return m_isOpen; }) &&
            !control.stop.stop_requested()) {
            ++m_solves;
        }
        return GhostPuzzle::solve(maze, {}, {});
    }

    void open() {
        const std::scoped_lock lock(m_mutex);
        m_isOpen = true;
        m_changed.notify_all();
    }

    int solves() const {
        const std::scoped_lock lock(m_mutex);
        return m_solves;
    }

private:
    mutable std::mutex m_mutex;
    mutable std::condition_variable_any m_changed;
    mutable int m_solves = 0;
    bool m_isOpen = false;
};

class BrokenPuzzle : public GhostPuzzle {
public:
    AnswerPtr solve(const Maze& /*maze*/, const Control& /*control*/,
                    const OnInterim& /*onInterim*/) const override {
        throw std::logic_error("broken");
    }
};

} // namespace

class ModelTest : public QObject {
    Q_OBJECT

    std::optional<Home> m_home;

private slots:
    void init() { m_home.emplace(); }

    void duplicatingDuringASolveQueuesEachMazeOnce() {
        GatedPuzzle puzzle;
        Document document;
        const Answers answers(document);
        document.load(puzzle, {ghostMaze(pocketText)}, {});
        document.insertAfterSelected({*document.maze()});
        document.insertAfterSelected({*document.maze()});
        puzzle.open();
        QTRY_VERIFY(!answers.isSolving());
        QCOMPARE(puzzle.solves(), 3);
    }

    void whoeverHearsOfAnEditFirstSeesNoOldAnswer() {
        GatedPuzzle puzzle;
        Document document;
        std::optional<Answers> answers;
        std::optional<bool> sawOldState;
        connect(&document, &Document::edited, this,
                [&] { sawOldState = answers->selected() || answers->isSolvingSelected(); });
        answers.emplace(document);
        document.load(puzzle, {ghostMaze(pocketText)}, {});
        document.replace(ghostMaze("2 1 1\naA"));
        QCOMPARE(sawOldState, false);
    }

    void aSolveThatThrowsLeavesTheWindowWorking() {
        const BrokenPuzzle puzzle;
        MainWindow window({&puzzle});
        window.open(m_home->write("two.txt", "2 1 1\naA\n2 1 1\nAa\n"));
        const Workbench& bench = window.bench();
        QTRY_VERIFY(bench.document.isOpen() && !bench.answers.isSolving());
        for (QAction* mode : {bench.actions.drawMode, bench.actions.playMode, bench.actions.watchMode}) {
            mode->trigger();
        }
        for (const MazePtr& maze : bench.document.mazes()) {
            QVERIFY(bench.answers.of(maze)->verdict.endsWith("broken"));
        }
    }

    void explainsAWalledOffGhostWhoseSolveWasCutShort() {
        for (const char* text : {"3 1 1\na#A", "6 1 2\na#Ab#B", "5 1 2\na#AbB"}) {
            const GhostMaze maze = ghostMaze(text);
            const GhostSolution stopped = solve(maze, {.timeLimit = std::chrono::seconds(0)});
            QCOMPARE(stopped.status, GhostSolution::Status::Unknown);
            QCOMPARE(WhyText::reasons(maze, stopped, *explain(maze, stopped)),
                     "Ghost a cannot reach its goal, so there is no plan.");
        }
    }

    void everyFactHasItsWords() {
        const QRegularExpression unfilled(R"(%[0-9Ln]|\(s\)|[{}])");
        int count = 0;
        for (auto id = Fact::Id::TimeLimit; id <= Fact::Id::StepWantsNumber;
             id = Fact::Id{static_cast<int>(id) + 1}, ++count) {
            const Fact fact{id, {1, 2, 3}, {{4, 5}, {6, 7}}, "ab"};
            for (const QString& words : {Words::of(fact), QString::fromStdString(inEnglish(fact))}) {
                QVERIFY2(!words.isEmpty() && !words.contains(unfilled), qPrintable(words));
            }
        }
        QVERIFY(count > 100);
        QCOMPARE(Words::steps(1), "1 step");
        QCOMPARE(Words::steps(2048), "2,048 steps");
        QCOMPARE(Words::letters("abc"), "a, b and c");
    }
};

const bool hasModelTest = test::addSuite<ModelTest>();

#include "model_test.moc"
