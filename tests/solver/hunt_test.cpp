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

    static Contestant contestant(const Answering& answer) {
        const auto run = [answer](const RunOrder& order) {
            const std::vector<Maze> mazes = readMazes(order.input).mazes;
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
    static Contestant failing(const std::function<bool(const Test&, int)>& fails, const std::string& output) {
        return contestant([=](const Test& test, int maze) {
            return fails(test, maze) ? output : std::to_string(test.answers[maze]);
        });
    }

    static Contestant following(const WrongRule& rule) {
        return contestant([rule](const Test& test, int maze) {
            return std::to_string(*answerUnder(rule, test.mazes[maze]));
        });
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
        const Contestant right = failing([](const Test&, int) { return false; }, {});
        for (const PuzzleKind puzzle : {PuzzleKind::Ghosts, PuzzleKind::Cow}) {
            const Report report = judge(right, {puzzle});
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
                const Report report = judge(following(rule), {puzzle});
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
        QVERIFY(!judge(failing([](const Test&, int) { return true; }, "0"), {PuzzleKind::Cow}).rule);
    }

    void aSlipInTheTableOfLinesIsNoWrongRule() {
        const Report report = judge(
            contestant([](const Test& test, int) {
                // Column 3 is mistyped as the squares 2, 5 and 7, which here counts only by itself.
                std::set<int> squares;
                for (const auto& [cell, paper] : std::get<CowMaze>(test.mazes[0]).papers) {
                    squares.insert(paper.square);
                }
                return std::to_string(squares == std::set{2, 5, 7}
                                          ? 1
                                          : *answerUnder({Mistake::MissesALine, 0x2020}, test.mazes[0]));
            }),
            {PuzzleKind::Cow});
        QVERIFY(!report.rule && report.patterns.empty());
        QCOMPARE(report.findings.back().text, "M13 O23 O33, M33 O23 O13");
    }

    void aCrashThatComesAndGoesIsNoOverflow() {
        const auto crash = [deepRuns = std::make_shared<int>(0)](const RunOrder& order) {
            const bool survives = order.hasDeepStack && (*deepRuns)++ == 0;
            return survives ? Run() : Run{Verdict::Crash, {Fact::Id::ProgramBadMemory}};
        };
        QVERIFY(judge({crash, {12, 1 << 28}}, {}).patterns.empty());
    }

    void noSingleSimplificationStillFails() {
        const Contestant program = twoWay();
        const Report report = judge(program, {});
        QVERIFY(!report.rule);
        QCOMPARE(patternsOf(report), Codes{"too-high"});
        QCOMPARE(report.findings.back().id, Fact::Id::AlwaysALittleHigh);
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

        const Report full =
            hunt([](const Test& test, int maze) { return floorCount(test.mazes[maze]) > 40; }, "crash");
        QCOMPARE(patternsOf(full), Codes{"large-maze"});
        QVERIFY(full.findings.back() == (Fact{Fact::Id::OnlyMuchFloor, {41}}));

        const Report wide =
            judge(failing([](const Test& test, int) { return longerSide(test.mazes[0]) == 25; }, "crash"),
                  {PuzzleKind::Cow});
        QVERIFY(wide.findings.back() == (Fact{Fact::Id::OnlyLongSides, {25}}));

        const Report chatty = judge(contestant([](const Test& test, int maze) {
                                        return "Case:" + std::to_string(test.answers[maze]);
                                    }),
                                    {});
        QCOMPARE(patternsOf(chatty), Codes{"extra-output"});
        QCOMPARE(patternsOf(hunt([](const Test&, int) { return true; }, "debug 0")), Codes{"extra-output"});
        QCOMPARE(judge({[](const RunOrder&) { return Run(); }}, {}).findings.back().id,
                 Fact::Id::NeverPrints);
    }

    void comparesWordByWord() {
        const Test test = *makeTest({ghostMaze(pocketText), ghostMaze(pocketText)});
        QCOMPARE(gradeRun(test, {.output = " 7\r\n\r\n7"}).verdict, Verdict::Passed);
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
        QCOMPARE(report.findings.back().id, Fact::Id::FailsOnlySometimes);
    }

    void aHangCostsOnlyAFewTimeLimits() {
        std::atomic<int> runs = 0;
        const auto hang = [&runs](const RunOrder&) {
            ++runs;
            return Run{Verdict::TimeLimit, {Fact::Id::ProgramTooSlow}};
        };
        int counted = 0;
        const Report report =
            judge({hang, {12, 1 << 28}}, {.onProgress = [&counted](const HuntProgress&) { ++counted; }});
        QCOMPARE(report.verdict, Verdict::TimeLimit);
        QVERIFY(runs > 0 && counted < 10);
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
