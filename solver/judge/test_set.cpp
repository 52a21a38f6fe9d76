#include "judge/measures.h"
#include "judge/puzzle_entry.h"

#include <algorithm>

namespace boomoo {
namespace {

TestSet stopped(const Control& control) {
    return {.refusal =
                limitFact(control.stop.stop_requested() ? Reason::Stopped : Reason::TimeLimit, control)};
}

TestSet refusalOf(const Maze& maze, int index) {
    const Problems problems = entryOf(maze).problems(maze);
    if (problems.empty()) {
        return {.refusal = {Fact::Id::TestHasNoAnswer, {index + 1}}};
    }
    return {.refusal = {Fact::Id::TestBreaksARule, {index + 1}}, .brokenRule = problems.front().fact};
}

/// `takeCaught` takes out of the rules those that the test catches, and returns them.
std::vector<WrongRule> takeCaught(std::vector<WrongRule>& rules, const Test& test, const Control& control) {
    std::vector<WrongRule> caught;
    for (std::size_t index = 0; index < test.mazes.size(); ++index) {
        const auto rest = std::ranges::stable_partition(rules, [&](const WrongRule& rule) {
            return answerUnder(rule, test.mazes[index], control).value_or(test.answers[index]) ==
                   test.answers[index];
        });
        caught.insert(caught.end(), rest.begin(), rest.end());
        rules.erase(rest.begin(), rest.end());
    }
    return caught;
}

void findCatches(TestSet& set, PuzzleKind puzzle, const Control& control, Budget& budget) {
    std::vector<WrongRule> rules = wrongRulesOf(puzzle);
    std::vector<Bug> bugs = entryOf(puzzle).suite().bugs;
    for (TestSet::File& file : set.files) {
        file.catches = summaryOf(takeCaught(rules, file.test, control));
        budget.watchdog.check();
        const auto caught = std::ranges::stable_partition(
            bugs, [&](const Bug& bug) { return !bug.isCaughtBy(file.test, budget); });
        std::ranges::transform(caught, std::back_inserter(file.catches), &Bug::fact);
        bugs.erase(caught.begin(), caught.end());
    }
    set.missed = summaryOf(rules);
    std::ranges::transform(bugs, std::back_inserter(set.missed), &Bug::fact);
}

} // namespace

TestSet designTestSet(PuzzleKind puzzle, std::uint64_t seed, const Control& control) {
    const Suite suite = entryOf(puzzle).suite();
    TestSet set;
    for (std::size_t index = 0; index < suite.entries.size(); ++index) {
        if (const std::vector<Fact>& catches = suite.entries[index].catches; !catches.empty()) {
            std::optional<Test> test = makeEntry(suite, index, seed, control);
            if (!test) {
                return stopped(control);
            }
            set.files.push_back({std::move(*test), catches});
        }
    }
    return set;
}

std::vector<std::optional<Test>> testsForAClass(PuzzleKind puzzle, std::uint64_t seed,
                                                std::span<const Maze> ownMazes, const Control& control) {
    std::vector<std::optional<Test>> tests;
    if (ownMazes.empty()) {
        std::ranges::transform(designTestSet(puzzle, seed, control).files, std::back_inserter(tests),
                               &TestSet::File::test);
    }
    std::ranges::transform(ownMazes, std::back_inserter(tests),
                           [&control](const Maze& maze) { return makeTest({maze}, control); });
    return tests;
}

TestSet testSetOf(std::span<const Maze> mazes, const Control& control) {
    const PuzzleKind puzzle = kindOf(mazes.front());
    const int inAFile = entryOf(puzzle).mazesInAFile();
    if (std::ssize(mazes) > inAFile * TestSet::mostFiles) {
        return {.refusal = {Fact::Id::TooManyTests, {inAFile * TestSet::mostFiles, std::ssize(mazes)}}};
    }
    TestSet set;
    for (int index = 0; index < std::ssize(mazes); ++index) {
        const std::optional<Test> one = legalTest({mazes[index]}, control);
        if (!one) {
            return control.stop.stop_requested() ? stopped(control) : refusalOf(mazes[index], index);
        }
        Test& test = (index % inAFile == 0 ? set.files.emplace_back() : set.files.back()).test;
        test.mazes.push_back(one->mazes.front());
        test.answers.push_back(one->answers.front());
    }
    Budget budget(control);
    return budget.run([&] { findCatches(set, puzzle, control, budget); }) == Reason::None ? set
                                                                                          : stopped(control);
}

} // namespace boomoo
