#include "judge/measures.h"
#include "judge/puzzle_entry.h"
#include "support/brute_force.h"
#include "support/mazes.h"
#include "support/mistaken.h"
#include "support/suites.h"

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;
using Id = Fact::Id;

class WrongRulesTest : public QObject {
    Q_OBJECT

    static std::vector<Fact::Id> idsOf(const std::vector<Fact>& facts) {
        std::vector<Fact::Id> ids(facts.size());
        std::ranges::transform(facts, ids.begin(), &Fact::id);
        return ids;
    }

private slots:
    void eachRuleAgreesWithBruteForce() {
        Random random(1);
        std::set<Mistake> told;
        for (int round = 0; round < 150; ++round) {
            for (const Maze& maze : {Maze(randomGhostMaze(random, 4, 3, 1 + round % 3, 30)),
                                     Maze(randomCowMaze(random, 3, 10, 80))}) {
                const int right = mistakenAnswer({}, maze);
                QCOMPARE(answerUnder({}, maze), right);
                for (const auto& [rule, answer] : answersUnderWrongRules(maze)) {
                    QVERIFY2(answer == mistakenAnswer(rule, maze), written(maze).c_str());
                    told.insert(answer != right ? rule.mistake : Mistake::None);
                }
            }
        }
        QCOMPARE(told.size(), 14);
    }

    void aShorterPlanIsIllegalAndALongerOneForbidsALegalStep() {
        Random random(2);
        int differences = 0;
        for (int round = 0; round < 100; ++round) {
            const GhostMaze maze = randomCorridorMaze(random, 6, 6, 2 + round % 2);
            const std::optional<Plan> right = solve(maze).plan;
            for (const WrongRule& rule :
                 right ? wrongRulesOf(PuzzleKind::Ghosts) : std::vector<WrongRule>()) {
                const std::optional<Plan> plan = planUnder(rule, maze);
                if (plan && plan->steps() < right->steps()) {
                    QVERIFY(!checkPlan(maze, *plan).empty());
                } else if (!plan || plan->steps() > right->steps()) {
                    QVERIFY(!forbiddenSteps(rule, maze, *right).empty());
                }
                QVERIFY(!plan || forbiddenSteps(rule, maze, *plan).empty());
                differences += !plan || plan->steps() != right->steps() ? 1 : 0;
            }
        }
        QVERIFY(differences > 100);
    }

    void addedAndMissedBoardsMakeUpTheDifference() {
        Random random(3);
        std::set<Fact::Id> disputes;
        for (int round = 0; round < 100; ++round) {
            const CowMaze maze = randomCowMaze(random, 3, 10, 85);
            for (const WrongRule& rule : wrongRulesOf(PuzzleKind::Cow)) {
                const WinDifference difference = winDifference(rule, maze);
                QCOMPARE(difference.addedCount - difference.missedCount,
                         mistakenAnswer(rule, maze) - mistakenAnswer({}, maze));
                for (const DisputedWin& win : difference.missed) {
                    QVERIFY(!firstWalkFault(maze, win.walk, win.boards.back()));
                    disputes.insert(win.disputes.at(0).fact.id);
                }
                for (const DisputedWin& win : difference.added) {
                    QCOMPARE(firstWalkFault(maze, win.walk, win.boards.back()).id == Fact::Id::None,
                             rule.mistake == Mistake::CountsCells);
                    disputes.insert(win.disputes.at(0).fact.id);
                }
            }
        }
        QCOMPARE(disputes.size(), 5);
    }

    void aLargeMazeIsDeclined() {
        QVERIFY(!answerUnder({Mistake::AllowsSwaps}, endlessMaze()));
        QVERIFY(answersUnderWrongRules(endlessMaze()).empty());
    }

    void namesTheLostLines() {
        QCOMPARE(inEnglish(ruleFact({Mistake::MissesALine, 0x8484})),
                 "MOO does not count on row 3 and the diagonal from the top right.");
        QCOMPARE(ruleFact({Mistake::ReadsOneWay, 0xff00}).text, "M13 O12 O11");
    }

    void eachDesignedFileKeepsTheRulesAndCatchesWhatItClaims() {
        const Control control;
        Budget budget(control);
        for (const PuzzleKind puzzle : {PuzzleKind::Ghosts, PuzzleKind::Cow}) {
            const TestSet set = designTestSet(puzzle, 7);
            QVERIFY(std::ssize(set.files) <= TestSet::mostFiles);
            std::set<Fact::Id> claimed;
            std::vector<WrongRule> uncaught = wrongRulesOf(puzzle);
            for (const TestSet::File& file : set.files) {
                const Test& test = file.test;
                QVERIFY(brokenRules(test.mazes).empty());
                QVERIFY(test.mazes.size() <= (puzzle == PuzzleKind::Cow ? 1 : 10));
                const Fact::Id claim = file.catches.at(0).id;
                claimed.insert(claim);
                for (const Bug& bug : entryOf(puzzle).suite().bugs) {
                    QVERIFY2(bug.fact.id != claim || bug.isCaughtBy(test, budget),
                             inEnglish(bug.fact).c_str());
                }
                std::erase_if(uncaught, [&](const WrongRule& rule) {
                    return ruleFact(rule).id == claim &&
                           mistakenAnswer(rule, test.mazes[0]) != test.answers[0];
                });
            }
            QVERIFY(uncaught.empty());
            for (const Bug& bug : entryOf(puzzle).suite().bugs) {
                QVERIFY2(claimed.contains(bug.fact.id), inEnglish(bug.fact).c_str());
            }
        }
    }

    void theHardestGhostMazesAreAmongThem() {
        int floor = 0;
        int answer = 0;
        for (const TestSet::File& file : designTestSet(PuzzleKind::Ghosts, 1).files) {
            floor = std::max(floor, floorCount(file.test.mazes[0]));
            answer = std::max(answer, file.test.answers[0]);
        }
        QCOMPARE(floor, 111);
        QCOMPARE(answer, 318);
    }

    void saysWhatTheUsersMazesMiss() {
        const TestSet set = testSetOf(std::vector<Maze>(11, ghostMaze(pocketText)));
        QCOMPARE(set.files.size(), 2);
        QCOMPARE(set.files[1].test.input(), pocketText);
        QCOMPARE(set.files[1].test.output(), "7\n");
        QVERIFY(set.files[1].catches.empty());
        for (const Id id : {Id::RuleAllowsSwaps, Id::BugTwoGhosts, Id::BugSidesSwapped}) {
            QCOMPARE(std::ranges::count(idsOf(set.files[0].catches), id), 1);
        }
        for (const Id id : {Id::RuleStaysAtGoal, Id::BugOneGhost, Id::BugByteAnswer, Id::BugStaleData}) {
            QCOMPARE(std::ranges::count(idsOf(set.missed), id), 1);
        }
    }

    void refusesMazesThatCannotBeTests() {
        const Fact breaks{Fact::Id::TestBreaksARule, {2}};
        QVERIFY(testSetOf(std::vector<Maze>{ghostMaze(pocketText), ghostMaze("2 1 1\naA\n")}).refusal ==
                breaks);
        QCOMPARE(testSetOf(std::vector<Maze>(21, cowMaze(ringText))).refusal.id, Fact::Id::TooManyTests);
    }
};

const bool hasWrongRulesTest = test::addSuite<WrongRulesTest>();

#include "wrong_rules_test.moc"
