#include "puzzles/ghosts/watch/why_text.h"
#include "support/driver.h"
#include "support/scripted_puzzle.h"
#include "support/suites.h"

#include <QRegularExpression>

using namespace boomoo;
using namespace boomoo::app;
using namespace boomoo::test;

namespace {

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
        ScriptedPuzzle puzzle;
        ViewModel model;
        model.show(std::make_shared<Document>(puzzle, std::vector<Maze>{ghostMaze(pocketText)}, Origin()));
        Document& document = model.document();
        document.insertAfterSelected({*document.maze()});
        document.insertAfterSelected({*document.maze()});
        puzzle.finish(10);
        QTRY_VERIFY(!model.answers().isSolving());
        QCOMPARE(puzzle.finishedSolves(), 3);
    }

    void showUpdatesTheAnswersThenTheStageThenEmitsOnce() {
        struct Host : StageHost {
            void updateStage(Changes /*changes*/) override {
                events << (model.answers().isSolvingSelected() ? "stage while solving" : "stage");
            }

            ViewModel model;
            QStringList events;
        } host;
        host.model.setStageHost(&host);
        connect(&host.model, &ViewModel::changed, this, [&host] { host.events << "changed"; });
        const std::vector<Maze> mazes{ghostMaze(pocketText), ghostMaze("2 1 1\naA")};
        host.model.show(std::make_shared<Document>(*allPuzzles().front(), mazes, Origin()), 1,
                        View{Mode::Play});
        QCOMPARE(host.events, (QStringList{"stage while solving", "changed"}));
        QVERIFY(host.model.document().selected() == 1 && host.model.mode() == Mode::Play);
        // However quick the solve is, its result comes through the event queue.
        QVERIFY(!host.model.answers().selected());
        QTRY_VERIFY(host.model.answers().selected());
    }

    void aSolveThatThrowsLeavesTheWindowWorking() {
        const BrokenPuzzle puzzle;
        MainWindow window({&puzzle});
        window.open(m_home->write("two.txt", "2 1 1\naA\n2 1 1\nAa\n"));
        const Workbench& bench = window.bench();
        QTRY_VERIFY(bench.document().isOpen() && !bench.answers.isSolving());
        for (QAction* mode : {bench.actions.drawMode, bench.actions.playMode, bench.actions.watchMode}) {
            mode->trigger();
        }
        for (const MazePtr& maze : bench.document().mazes()) {
            QVERIFY(bench.answers.of(maze)->wording().verdict.endsWith("broken"));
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
