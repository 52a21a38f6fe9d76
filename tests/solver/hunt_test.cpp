#include "judge/ghost_rules.h"
#include "judge/measures.h"
#include "judge/shrink.h"
#include "support/mazes.h"
#include "support/suites.h"

#include <QTest>

using namespace boomoo;
using namespace boomoo::test;

/// The contestants here are functions. Real programs are in `cli/runner_test.cpp`.
class HuntTest : public QObject {
    Q_OBJECT

    using Codes = std::set<std::string_view>;
    /// What to print for a maze of a test, whose answers are the right ones.
    using Answering = std::function<std::string(const Test&, int maze)>;

    static Contestant contestant(const Answering& answer, PuzzleKind puzzle = PuzzleKind::Ghosts) {
        const auto run = [answer, puzzle](const RunOrder& order) {
            const std::vector<Maze> mazes = readMazes(order.input).mazes;
            if (mazes.empty() || writeMazes(mazes) != order.input || kindOf(mazes.front()) != puzzle) {
                return Run(); // The judge is testing a cause.
            }
            if (!brokenRules(mazes).empty() || mazes.size() > 10) {
                throw std::logic_error("an illegal input");
            }
            const Test test = makeTest(mazes).value();
            Run result;
            for (int maze = 0; maze < std::ssize(mazes); ++maze) {
                result.output += answer(test, maze) + "\n";
            }
            if (result.output.find("crash") != std::string::npos) {
                result = {Verdict::Crash, {Fact::Id::ProgramAborts}};
            }
            return result;
        };
        return {run, {12, 1 << 28}};
    }

    /// Right, but for the mazes that `fails` picks.
    static Contestant failing(const std::function<bool(const Test&, int)>& fails, const std::string& output,
                              PuzzleKind puzzle = PuzzleKind::Ghosts) {
        return contestant(
            [=](const Test& test, int maze) {
                return fails(test, maze) ? output : std::to_string(test.answers[maze]);
            },
            puzzle);
    }

    static Contestant right(PuzzleKind puzzle = PuzzleKind::Ghosts) {
        return failing([](const Test&, int) { return false; }, {}, puzzle);
    }

    static bool says(const Report& report, const Fact& fact) {
        return std::ranges::count(report.findings, fact) == 1;
    }
    static bool says(const Report& report, Fact::Id id) {
        return std::ranges::count(report.findings, id, &Fact::id) == 1;
    }

    /// The program is right, and each maze takes it as many seconds as `secondsFor` says.
    static Contestant timed(const std::function<double(const Maze&, int place)>& secondsFor) {
        const auto run = [secondsFor](const RunOrder& order) {
            Run result = right().run(order);
            int place = 0;
            for (const Maze& maze : readMazes(order.input).mazes) {
                result.seconds += secondsFor(maze, place++);
            }
            return result.seconds > 12
                       ? Run{.ending = Verdict::TimeLimit, .cause = {Fact::Id::ProgramTooSlow}, .seconds = 12}
                       : result;
        };
        return {run, {12, 1 << 28}};
    }

    static Contestant following(const WrongRule& rule, PuzzleKind puzzle = PuzzleKind::Ghosts) {
        return contestant([rule](const Test& test,
                                 int maze) { return std::to_string(*answerUnder(rule, test.mazes[maze])); },
                          puzzle);
    }

    static Codes patternsOf(const Report& report) {
        Codes codes;
        std::ranges::transform(report.patterns, std::inserter(codes, codes.end()), patternCode);
        return codes;
    }

    static Contestant twoWay() {
        return contestant([](const Test& test, int maze) {
            Budget budget({});
            return std::to_string(twoWayByStates(std::get<GhostMaze>(test.mazes[maze]), 9, budget));
        });
    }

private slots:
    void aRightProgramPassesAndGetsOnlyLegalInput() {
        for (const PuzzleKind puzzle : {PuzzleKind::Ghosts, PuzzleKind::Cow}) {
            const Report report = judge(right(puzzle), {puzzle});
            QCOMPARE(report.verdict, Verdict::Passed);
            QVERIFY(!report.refusal && !report.failure && report.mazes > 100);
        }
    }

    void namesEachWrongRule() {
        for (const PuzzleKind puzzle : {PuzzleKind::Ghosts, PuzzleKind::Cow}) {
            std::vector<WrongRule> rules = wrongRulesOf(puzzle);
            if (puzzle == PuzzleKind::Cow) {
                rules.resize(6);
                rules.insert(rules.end(), {{Mistake::MissesALine, 0xc0c0},
                                           {Mistake::ReadsOneWay, 0x7f80},
                                           {Mistake::None, 0x0100}});
            }
            for (const WrongRule& rule : rules) {
                const Report report = judge(following(rule, puzzle), {puzzle});
                QCOMPARE(report.verdict, Verdict::WrongAnswer);
                QVERIFY2(report.rule == rule, inEnglish(ruleFact(rule)).c_str());
                QCOMPARE(report.failure->test.mazes.size(), 1);
                QVERIFY(sizeOf(report.failure->test)[1] <= (puzzle == PuzzleKind::Cow ? 5 : 8));
            }
        }
    }

    void aRuleThatFitsOnlyInPartIsNotNamed() {
        const Report report =
            judge(contestant([](const Test& test, int maze) {
                      const bool checks = ghostCount(test.mazes[maze]) == 3;
                      return std::to_string(checks ? test.answers[maze]
                                                   : *answerUnder({Mistake::AllowsSwaps}, test.mazes[maze]));
                  }),
                  {});
        QVERIFY(!report.rule);
        QCOMPARE(patternsOf(report), (Codes{"too-low", "fewer-ghosts"}));
        const Report zero =
            judge(failing([](const Test&, int) { return true; }, "0", PuzzleKind::Cow), {PuzzleKind::Cow});
        QVERIFY(!zero.rule && says(zero, {Fact::Id::AlwaysTheSame, {0}}));
    }

    void aSlipInTheTableOfLinesIsNoWrongRule() {
        const Report report = judge(
            contestant(
                [](const Test& test, int) {
                    // Column 3 is mistyped as the squares 2, 5 and 7, which here counts only by itself.
                    std::set<int> squares;
                    for (const auto& [cell, paper] : std::get<CowMaze>(test.mazes[0]).papers) {
                        squares.insert(paper.square);
                    }
                    return std::to_string(squares == std::set{2, 5, 7}
                                              ? 1
                                              : *answerUnder({Mistake::MissesALine, 0x2020}, test.mazes[0]));
                },
                PuzzleKind::Cow),
            {PuzzleKind::Cow});
        QVERIFY(!report.rule && report.patterns.empty());
        QVERIFY(says(report, {Fact::Id::LinesLost, {0x2020}, {}, "M13 O23 O33, M33 O23 O13"}));
    }

    void aSlowProgramIsNotBlamedForAnythingElse() {
        const Report inSum =
            judge(timed([](const Maze& maze, int) { return floorCount(maze) > 80 ? 3.0 : 0.0; }), {});
        QCOMPARE(inSum.verdict, Verdict::TimeLimit);
        QVERIFY(inSum.patterns.empty() && says(inSum, Fact::Id::FinishedWereRight) &&
                says(inSum, Fact::Id::HarderThanContest));
        QVERIFY(says(inSum, {Fact::Id::SlowInSum, {15'000'000'000, 5}}) &&
                !says(inSum, Fact::Id::NoCauseConfirmed));

        const Report stuck = judge(timed([](const Maze&, int place) { return place > 0 ? 99.0 : 0.0; }), {});
        QCOMPARE(patternsOf(stuck), Codes{"after-another-maze"});

        const Report hangs =
            judge(timed([](const Maze& maze, int) { return ghostCount(maze) == 3 ? 99.0 : 0.0; }), {});
        QVERIFY(says(hangs, Fact::Id::FewStates) && says(hangs, Fact::Id::NoCauseConfirmed) &&
                !says(hangs, Fact::Id::HarderThanContest));
    }

    void aFullArrayIsNotBlamedOnTheNumberOfGhosts() {
        // Each absent ghost takes a cell of its own, so the array overflows first with one ghost.
        const auto overflows = [](const Test& test, int maze) {
            return floorCount(test.mazes[maze]) + 3 - ghostCount(test.mazes[maze]) > 90;
        };
        QVERIFY(!patternsOf(judge(failing(overflows, "crash"), {})).contains("fewer-ghosts"));
    }

    void knowsAProgramForTheOtherPuzzle() {
        const auto readsAndIsRightFor = [](PuzzleKind puzzle) {
            return Contestant{[puzzle](const RunOrder& order) { return right(puzzle).run(order); },
                              {12, 1 << 28}};
        };
        QVERIFY(says(judge(readsAndIsRightFor(PuzzleKind::Cow), {PuzzleKind::Ghosts}),
                     Fact::Id::SolvesCowInstead));
        QCOMPARE(patternsOf(judge(readsAndIsRightFor(PuzzleKind::Ghosts), {PuzzleKind::Cow})),
                 Codes{"other-puzzle"});
    }

    void theFirstFailureIsAnnouncedAtOnceAndOutlastsAStop() {
        std::stop_source source;
        std::shared_ptr<const Exam> first;
        const Report report =
            judge(twoWay(), {.stop = source.get_token(), .onProgress = [&](const HuntProgress& progress) {
                                 if (progress.failure && !first) {
                                     first = progress.failure;
                                     QVERIFY(progress.phase == HuntProgress::Phase::Trying);
                                     source.request_stop();
                                 }
                             }});
        QVERIFY(!report.refusal && report.verdict == Verdict::WrongAnswer);
        QCOMPARE(report.failure->test.input(), first->test.input());
        QCOMPARE(report.notes.back().id, Fact::Id::StoppedEarly);
    }

    void aClassTableGivesUpAfterThreeTimeLimits() {
        const std::vector<Maze> mazes{ghostMaze(pocketText),      ghostMaze("4 1 2\naBAb\n"),
                                      ghostMaze("2 1 1\naA\n"),   ghostMaze("3 1 1\na.A\n"),
                                      ghostMaze("4 1 1\na..A\n"), ghostMaze("5 1 1\na...A\n")};
        const auto run = [](const RunOrder& order) {
            return order.input == pocketText ? Run{.output = "7\n"} : Run{Verdict::TimeLimit};
        };
        const std::optional late = Verdict::TimeLimit;
        QVERIFY(verdictsOn({run, {12, 1 << 28}}, testsForAClass(PuzzleKind::Ghosts, 1, mazes), {}) ==
                (std::vector<std::optional<Verdict>>{Verdict::Passed, std::nullopt, late, late, late,
                                                     std::nullopt}));
    }

    void noSingleSimplificationStillFails() {
        const Contestant program = twoWay();
        const Report report = judge(program, {});
        QVERIFY(!report.rule);
        QCOMPARE(patternsOf(report), Codes{"too-high"});
        QCOMPARE(report.findings.back().id, Fact::Id::NoCauseConfirmed);
        int tried = 0;
        for (const TestMaker& maker : simplerTests(report.failure->test)) {
            if (const std::optional<Test> test = maker({})) {
                QCOMPARE(gradeRun(*test, program.run({test->input()})).verdict, Verdict::Passed);
                ++tried;
            }
        }
        QVERIFY(tried > 0);
    }

    void theReportDoesNotDependOnTheThreads() {
        const Report one = judge(twoWay(), {.seed = 5, .threads = 1});
        const Report many = judge(twoWay(), {.seed = 5, .threads = 7});
        QCOMPARE(many.failure->test.input(), one.failure->test.input());
        QCOMPARE(many.mazes, one.mazes);
        QVERIFY(many.findings == one.findings);
    }

    void findsWhatFailuresHaveInCommon() {
        const auto hunt = [](const std::function<bool(const Test&, int)>& fails, const char* output) {
            return judge(failing(fails, output), {});
        };
        QCOMPARE(
            patternsOf(hunt([](const Test& test, int maze) { return isOblong(test.mazes[maze]); }, "crash")),
            Codes{"oblong"});
        QCOMPARE(patternsOf(hunt([](const Test& test, int maze) { return ghostCount(test.mazes[maze]) == 1; },
                                 "999")),
                 (Codes{"fewer-ghosts", "too-high"}));

        const Report stale = hunt([](const Test&, int maze) { return maze > 1; }, "");
        QCOMPARE(patternsOf(stale), Codes{"after-another-maze"});
        QCOMPARE(stale.failure->test.mazes.size(), 3);

        const Report deep = hunt([](const Test& test, int maze) { return test.answers[maze] > 31; }, "31");
        QCOMPARE(patternsOf(deep), (Codes{"large-answer", "too-low"}));
        QCOMPARE(deep.failure->test.output(), "32\n");
        QVERIFY(says(deep, {Fact::Id::NoPlanSoShort, {31}}));

        const Report full =
            hunt([](const Test& test, int maze) { return floorCount(test.mazes[maze]) > 40; }, "crash");
        QCOMPARE(patternsOf(full), Codes{"large-maze"});
        QVERIFY(says(full, {Fact::Id::OnlyMuchFloor, {41}}));

        const Report wide =
            judge(failing([](const Test& test, int) { return longerSide(test.mazes[0]) == 25; }, "crash",
                          PuzzleKind::Cow),
                  {PuzzleKind::Cow});
        QVERIFY(says(wide, {Fact::Id::OnlyLongSides, {25}}));

        const Report chatty = judge(contestant([](const Test& test, int maze) {
                                        return "Case:" + std::to_string(test.answers[maze]);
                                    }),
                                    {});
        QCOMPARE(patternsOf(chatty), Codes{"extra-output"});
        QCOMPARE(patternsOf(hunt([](const Test&, int) { return true; }, "debug 0")), Codes{"extra-output"});
        QVERIFY(says(judge({[](const RunOrder&) { return Run(); }}, {}), Fact::Id::NeverPrints));
    }

    void comparesWordByWord() {
        const Test test = *makeTest({ghostMaze(pocketText), ghostMaze(pocketText)});
        const Exam spaced = gradeRun(test, {.output = "7 \r\n\r\n7"});
        QVERIFY(spaced.verdict == Verdict::Passed && spaced.hasExtraSpace &&
                !gradeRun(test, {.output = "7\n7"}).hasExtraSpace);
        for (const char* output : {"7 7\n", " 7\n7\n", "7\n\t7\n", "\n7\n7\n"}) {
            QCOMPARE(gradeRun(test, {.output = output}).verdict, Verdict::PresentationError);
        }
        const Exam half = gradeRun(test, {.output = "7\n"});
        QVERIFY(half.firstWrong() == 1 && half.wordsFor(1).empty() &&
                verdictFact(half) == (Fact{Fact::Id::ProgramMiscounts, {1, 2}}));
        QCOMPARE(gradeRun(test, {.output = "7\n7\n8\n"}).wordsFor(1), "7 8");
        for (const char* output :
             {"", "7", "7 7 7", "77", "7 07", "7 +7", "7 7.0", "7 99999999999999999999999"}) {
            QCOMPARE(gradeRun(test, {.output = output}).verdict, Verdict::WrongAnswer);
        }
        QCOMPARE(gradeRun(test, {.output = "7 6"}).suspects(), std::vector{1});
        QCOMPARE(gradeRun(test, {Verdict::Crash, {}, "7 7"}).verdict, Verdict::Crash);
    }

    void triesEarlierFailuresFirst() {
        const Contestant swaps = following({Mistake::AllowsSwaps});
        const Report first = judge(swaps, {});
        QVERIFY(first.mazes > 1);
        QCOMPARE(judge(swaps, {.earlierFailures = {first.failure->test}}).mazes, 1);
        QCOMPARE(judge(twoWay(), {.earlierFailures = {*makeTest({ghostMaze(pocketText)})}}).notes.front().id,
                 Fact::Id::LastFailurePasses);
    }

    void triesTheUsersOwnMazes() {
        const Maze blocked = ghostMaze("4 1 2\naBAb\n");
        const Report passed =
            judge(following({Mistake::StaysAtGoal}), {.ownMazes = {blocked, ghostMaze(pocketText)}});
        QCOMPARE(passed.verdict, Verdict::Passed);
        QCOMPARE(passed.mazes, 1);
        QVERIFY(passed.notes == (std::vector<Fact>{{Fact::Id::NoAnswerToJudgeBy, {1}}}));
        QCOMPARE(judge(twoWay(), {.ownMazes = {blocked}}).refusal.id, Fact::Id::NothingToJudgeBy);
        QCOMPARE(
            judge(following({Mistake::AllowsSwaps}), {.ownMazes = {ghostMaze(pocketText)}}).rule->mistake,
            Mistake::AllowsSwaps);
    }

    void saysWhenAFailureDoesNotRepeat() {
        std::atomic<int> runs = 0;
        const Report report =
            judge(failing([&runs](const Test&, int) { return runs++ == 0; }, "0"), {.threads = 1});
        QVERIFY(says(report, Fact::Id::FailsOnlySometimes));
    }

    void aHangCostsOnlyAFewTimeLimits() {
        const auto hang = [](const RunOrder&) { return Run{Verdict::TimeLimit, {Fact::Id::ProgramTooSlow}}; };
        int counted = 0;
        const Report report =
            judge({hang, {12, 1 << 28}},
                  {.onProgress = [&counted](const HuntProgress& progress) { counted = progress.mazes; }});
        QCOMPARE(report.verdict, Verdict::TimeLimit);
        QCOMPARE(counted, 1);
    }

    void stopsAndPassesErrorsOn() {
        std::stop_source source;
        const Hunt hunt{.stop = source.get_token(),
                        .onProgress = [&source](const HuntProgress&) { source.request_stop(); }};
        QCOMPARE(judge(twoWay(), hunt).refusal.id, Fact::Id::Stopped);
        const auto broken = [](const RunOrder&) -> Run { throw std::runtime_error("no process"); };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, judge({broken}, {}));
    }
};

const bool hasHuntTest = test::addSuite<HuntTest>();

#include "hunt_test.moc"
