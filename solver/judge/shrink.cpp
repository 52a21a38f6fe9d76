#include "judge/shrink.h"

#include "judge/measures.h"
#include "judge/simplify.h"

#include <algorithm>

namespace boomoo {
namespace {

/// The tests are each maze alone, each with the one before it, and the file without each of its halves,
/// quarters and so on.
TestMakers withFewerMazes(const Test& test) {
    const int count = static_cast<int>(test.mazes.size());
    TestMakers makers;
    const auto add = [&](int first, int length, bool keeps) {
        makers.emplace_back([=, &test](const Control&) {
            Test part;
            for (int index = 0; index < count; ++index) {
                if ((index >= first && index < first + length) == keeps) {
                    part.mazes.push_back(test.mazes[index]);
                    part.answers.push_back(test.answers[index]);
                }
            }
            return part;
        });
    };
    for (int length = 1; length <= 2 && length < count; ++length) {
        for (int first = 0; first + length <= count; ++first) {
            add(first, length, true);
        }
    }
    for (int length = count / 2; length > 0; length /= 2) {
        for (int first = 0; first < count; first += length) {
            add(first, length, false);
        }
    }
    return makers;
}

} // namespace

TestMakers simplerTests(const Test& test) {
    const std::set<Fact::Id> allowed = brokenRules(test.mazes);
    const TestSize size = sizeOf(test);
    TestMakers makers = withFewerMazes(test);
    for (std::size_t index = 0; index < test.mazes.size(); ++index) {
        for (Simplification& simplify : simplificationsOf(test.mazes[index])) {
            makers.emplace_back(
                [&test, index, allowed, size, make = std::move(simplify)](const Control& control) {
                    std::vector<Maze> mazes = test.mazes;
                    mazes[index] = make();
                    std::optional<Test> simpler = legalTest(std::move(mazes), control, allowed);
                    return simpler && sizeOf(*simpler) < size ? std::move(simpler) : std::nullopt;
                });
        }
    }
    return makers;
}

const Exam& shrink(const Exam& failure, TestRunner& runner) {
    const auto failsAlike = [&failure](const Exam& exam) { return exam.verdict == failure.verdict; };
    const Exam* smallest = &failure;
    while (const auto found = runner.firstWhere(withFewerMazes(smallest->test), failsAlike)) {
        smallest = found->exam;
        runner.noteFailure(*smallest);
    }
    // What has just been tried in vain is likely to be in vain again, so each round begins where the last
    // ended.
    for (std::size_t start = 0;;) {
        TestMakers makers = simplerTests(smallest->test);
        start = std::min(start, makers.size());
        std::ranges::rotate(makers, makers.begin() + static_cast<std::ptrdiff_t>(start));
        const std::optional<TestRunner::Found> found = runner.firstWhere(makers, failsAlike);
        if (!found) {
            return *smallest;
        }
        start = (start + found->index) % makers.size();
        smallest = found->exam;
        runner.noteFailure(*smallest);
    }
}

} // namespace boomoo
