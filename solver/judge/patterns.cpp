// A pattern must hold for every failure that has been seen. One that says "only where…" also needs enough
// right answers elsewhere, and a control: the smallest failure, changed in just that respect, must pass.

#include "core/carving.h"
#include "core/contest.h"
#include "judge/diagnosis.h"
#include "judge/measures.h"
#include "judge/puzzle_entry.h"
#include "judge/shrink.h"

#include <algorithm>

namespace boomoo {
namespace {

using Id = Fact::Id;
using Measure = std::function<int(const Maze&, int answer)>;

constexpr int enoughRightAnswers = 12;
/// A program is called constant only if it prints one number for this many different answers.
constexpr std::size_t enoughAnswers = 3;
// Below these, nothing is called large.
constexpr int largeAnswer = 10;
constexpr int largeFloor = 25;
constexpr int largeSide = 9;

/// `addIdleGhost` adds a ghost that is one step from home, in a new dead end.
bool addIdleGhost(GhostMaze& maze) {
    for (const Cell mouth : floorCells(maze.grid)) {
        for (const Cell first : directions) {
            const Cell goal = mouth + first;
            if (!canCarve(maze.grid, goal)) {
                continue;
            }
            maze.grid.setFloor(goal, true);
            for (const Cell second : directions) {
                if (canCarve(maze.grid, goal + second)) {
                    maze.grid.setFloor(goal + second, true);
                    maze.ghosts.push_back({static_cast<char>('a' + maze.ghosts.size()), goal + second, goal});
                    return true;
                }
            }
            maze.grid.setFloor(goal, false);
        }
    }
    return false;
}

Maze withThreeGhosts(const Maze& maze) {
    const int room = std::clamp(contest::largestGhostSide - longerSide(maze), 0, 4);
    auto more = std::get<GhostMaze>(padded(maze, gridOf(maze).width() + room, gridOf(maze).height() + room));
    while (std::ssize(more.ghosts) < contest::mostGhosts && addIdleGhost(more)) {
    }
    return more;
}

class PatternProbe {
public:
    PatternProbe(TestRunner& runner, const Exam& smallest) : m_runner(runner), m_smallest(smallest) {}

    Fact fewerGhosts() const {
        const auto hasFewer = [](const Maze& maze, int) {
            return ghostCount(maze) > 0 && ghostCount(maze) < contest::mostGhosts ? 1 : 0;
        };
        if (!failsOnlyFrom(1, hasFewer) || !passesIf(withThreeGhosts, hasFewer)) {
            return {};
        }
        const auto isAlone = [](const Maze& maze, int) { return ghostCount(maze) == 1 ? 1 : 0; };
        return {leastFailing(isAlone) == 1 ? Id::OnlyOneGhost : Id::OnlyFewerGhosts};
    }

    /// Shrinking has tried the same maze with each ghost left out.
    bool needsThreeGhosts() const {
        return failsOnlyFrom(contest::mostGhosts, [](const Maze& maze, int) { return ghostCount(maze); });
    }

    Fact oblong() const {
        const auto differs = [](const Maze& maze, int) { return isOblong(maze) ? 1 : 0; };
        const auto squared = [](const Maze& maze) {
            return padded(maze, longerSide(maze), longerSide(maze));
        };
        return {failsOnlyFrom(1, differs) && passesIf(squared, differs) ? Id::OnlyOblong : Id::None};
    }

    Fact constant() const {
        std::set<std::optional<std::int64_t>> printed;
        std::set<int> answers;
        for (const Exam& exam : m_runner.exams()) {
            if (exam.printed.empty()) {
                return {};
            }
            printed.insert(exam.printed.begin(), exam.printed.end());
            answers.insert(exam.test.answers.begin(), exam.test.answers.end());
        }
        const bool holds = printed.size() == 1 && *printed.begin() && answers.size() >= enoughAnswers;
        return holds ? Fact{Id::AlwaysTheSame, {**printed.begin()}} : Fact();
    }

    Fact afterAnotherMaze() const {
        const auto isWrongAlone = [](const Exam& exam) {
            return exam.verdict != Verdict::Passed && exam.test.mazes.size() == 1;
        };
        for (const Maze& maze : m_smallest.test.mazes) {
            if (m_runner.tryOne([&maze](const Control& control) { return makeTest({maze}, control); }) ==
                nullptr) {
                return {};
            }
        }
        return {std::ranges::none_of(m_runner.exams(), isWrongAlone) ? Id::OnlyAfterAnother : Id::None};
    }

    /// Unlike a large maze, a large answer must always fail, or any bug of long plans would pass for this.
    Fact largeAnswers() const {
        const Measure answerOf = [](const Maze&, int answer) { return answer; };
        const int least = leastFailing(answerOf);
        const auto isLarge = [least](const Maze&, int answer) { return answer >= least ? 1 : 0; };
        const auto withSmallAnswer = [](const Maze& maze) { return entryOf(maze).withSmallAnswer(maze); };
        const bool holds = least >= largeAnswer && failsOnlyFrom(least, answerOf) &&
                           rightAnswers(isLarge) == 0 && passesIf(withSmallAnswer, isLarge);
        return holds ? Fact{Id::OnlyLargeAnswers, {least}} : Fact();
    }

    Fact largeMazes() const {
        const Measure sideOf = [](const Maze& maze, int) { return longerSide(maze); };
        const Measure floorOf = [](const Maze& maze, int) { return floorCount(maze); };
        // A maze with less floor has a side as long, but not the other way round.
        const bool hasMuchFloor = leastFailing(floorOf) >= largeFloor;
        const Measure& measure = hasMuchFloor ? floorOf : sideOf;
        const int least = leastFailing(measure);
        const auto isControl = [&](const Exam& exam) {
            return exam.verdict == Verdict::Passed && exam.test.answers == m_smallest.test.answers &&
                   largestOf(exam.test, measure) < largestOf(m_smallest.test, measure);
        };
        // Memory grows by degrees, and has no least maze at which it runs out.
        if (m_smallest.verdict == Verdict::MemoryLimit) {
            return hasMuchFloor && failsOnlyFrom(least, measure) ? Fact{Id::OnlyWhenLarge} : Fact();
        }
        const bool holds = (hasMuchFloor || least >= largeSide) && failsOnlyFrom(least, measure) &&
                           m_runner.firstWhere(simplerTests(m_smallest.test), isControl);
        return holds ? Fact{hasMuchFloor ? Id::OnlyMuchFloor : Id::OnlyLongSides, {leastFailing(measure)}}
                     : Fact();
    }

    Fact extraOutput() const {
        return {allFailures([](const Exam& exam) { return exam.printsExtra; }) ? Id::ExtraOutput : Id::None};
    }

    Symptom errorDirection() const {
        std::vector<std::int64_t> errors;
        bool isAlwaysNegative = true;
        const bool areNumbers = allFailures([&](const Exam& exam) {
            return !exam.printed.empty() && std::ranges::all_of(exam.suspects(), [&](int maze) {
                const std::int64_t printed = std::max<std::int64_t>(exam.printed[maze].value_or(0), -1);
                errors.push_back(printed - exam.test.answers[maze]);
                isAlwaysNegative = isAlwaysNegative && printed < 0;
                return exam.printed[maze].has_value();
            });
        });
        if (!areNumbers || errors.size() < 2) {
            return {};
        }
        const auto [least, most] = std::ranges::minmax(errors);
        if (least > 0) {
            return {Pattern::TooHigh, {Id::AlwaysTooHigh, {most}}};
        }
        return {Pattern::TooLow,
                {most >= 0          ? Id::None
                 : isAlwaysNegative ? Id::AlwaysNegative
                                    : Id::AlwaysTooLow}};
    }

private:
    static int largestOf(const Test& test, const Measure& measure) {
        int largest = 0;
        for (std::size_t index = 0; index < test.mazes.size(); ++index) {
            largest = std::max(largest, measure(test.mazes[index], test.answers[index]));
        }
        return largest;
    }

    bool allFailures(const TestRunner::Wanted& holds) const {
        return std::ranges::all_of(m_runner.exams(), [&](const Exam& exam) {
            return exam.verdict == Verdict::Passed || holds(exam);
        });
    }

    /// `leastFailing` returns the least measure of a maze on which the program fails. If a file does not tell
    /// which maze that is, its largest counts.
    int leastFailing(const Measure& measure) const {
        int least = std::numeric_limits<int>::max();
        for (const Exam& exam : m_runner.exams()) {
            for (const int maze : exam.suspects()) {
                least = std::min(least, exam.printed.empty()
                                            ? largestOf(exam.test, measure)
                                            : measure(exam.test.mazes[maze], exam.test.answers[maze]));
            }
        }
        return least;
    }

    int rightAnswers(const Measure& counts) const {
        int count = 0;
        for (const Exam& exam : m_runner.exams()) {
            for (std::size_t maze = 0; maze < exam.printed.size(); ++maze) {
                const int answer = exam.test.answers[maze];
                count += exam.printed[maze] == answer ? counts(exam.test.mazes[maze], answer) : 0;
            }
        }
        return count;
    }

    bool failsOnlyFrom(int least, const Measure& measure) const {
        const auto isBelow = [&](const Maze& maze, int answer) {
            return measure(maze, answer) < least ? 1 : 0;
        };
        return leastFailing(measure) >= least && rightAnswers(isBelow) >= enoughRightAnswers;
    }

    /// `passesIf` tells whether the smallest failure passes once a change has taken a property from its
    /// mazes. It is false if the change cannot do that, since nothing is then confirmed.
    bool passesIf(const std::function<Maze(const Maze&)>& change, const Measure& hasProperty) const {
        const Test& test = m_smallest.test;
        std::vector<Maze> mazes = test.mazes;
        for (std::size_t index = 0; index < mazes.size(); ++index) {
            if (hasProperty(mazes[index], test.answers[index]) != 0) {
                mazes[index] = change(mazes[index]);
            }
        }
        std::optional<Test> control =
            legalTest(std::move(mazes), m_runner.control(), brokenRules(test.mazes));
        if (!control || largestOf(*control, hasProperty) != 0) {
            return false;
        }
        const Exam* exam = m_runner.tryOne([&control](const Control&) { return control; });
        return exam != nullptr && exam->verdict == Verdict::Passed;
    }

    TestRunner& m_runner;
    const Exam& m_smallest;
};

} // namespace

std::string_view patternCode(Pattern pattern) {
    switch (pattern) {
    case Pattern::TooHigh: return "too-high";
    case Pattern::TooLow: return "too-low";
    case Pattern::AfterAnotherMaze: return "after-another-maze";
    case Pattern::FewerGhosts: return "fewer-ghosts";
    case Pattern::Oblong: return "oblong";
    case Pattern::LargeAnswer: return "large-answer";
    case Pattern::LargeMaze: return "large-maze";
    case Pattern::RecursionDepth: return "recursion-depth";
    case Pattern::SkipsSpaces: return "skips-spaces";
    case Pattern::MissesLineEnd: return "misses-line-end";
    case Pattern::UndefinedBehaviour: return "undefined-behaviour";
    case Pattern::Constant: return "constant";
    case Pattern::OtherPuzzle: return "other-puzzle";
    case Pattern::ExtraOutput: break;
    }
    return "extra-output";
}

std::vector<Symptom> findPatterns(TestRunner& runner, const Exam& smallest) {
    const PatternProbe probe(runner, smallest);
    if (const Fact constant = probe.constant()) {
        return {{Pattern::Constant, constant}, probe.errorDirection()};
    }
    std::vector<Symptom> symptoms{{Pattern::AfterAnotherMaze, probe.afterAnotherMaze(), true},
                                  {Pattern::FewerGhosts, probe.fewerGhosts()},
                                  {Pattern::Oblong, probe.oblong()},
                                  {Pattern::LargeAnswer, probe.largeAnswers()},
                                  {Pattern::LargeMaze, probe.largeMazes()},
                                  {Pattern::ExtraOutput, probe.extraOutput(), true}};
    std::erase_if(symptoms, [](const Symptom& symptom) { return !symptom; });
    if (symptoms.empty() && probe.needsThreeGhosts()) {
        symptoms.push_back({std::nullopt, {Id::OnlyThreeGhosts}});
    }
    symptoms.push_back(probe.errorDirection());
    return symptoms;
}

} // namespace boomoo
