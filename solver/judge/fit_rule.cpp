#include "judge/diagnosis.h"
#include "judge/measures.h"
#include "judge/suite.h"

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

/// A slip in a table of lines loses one, but also lets a bent one count. These mazes tell that from a mere
/// loss.
TestMakers bentLines(unsigned lost) {
    constexpr std::size_t mostTried = 72;
    TestMakers makers;
    for (; lost != 0 && makers.size() < mostTried; lost &= lost - 1) {
        const auto straight = std::get<CowMaze>(oneLineMaze(std::countr_zero(lost)));
        for (const auto& [cell, paper] : straight.papers) {
            for (int square = 0; square < Board::squares; ++square) {
                CowMaze bent = straight;
                bent.papers[cell].square = square;
                makers.emplace_back([bent](const Control&) { return makeTest({bent}); });
            }
        }
    }
    return makers;
}

WrongRule ruleOf(unsigned lost) {
    const unsigned forwards = lost & 0xff;
    const unsigned backwards = lost >> 8;
    if (forwards == backwards) {
        return WrongRule{Mistake::MissesALine, lost};
    }
    return WrongRule{(forwards ^ backwards) == 0xff ? Mistake::ReadsOneWay : Mistake::None, lost};
}

/// Where the rule leaves no plan, any output fits it, and so does an output that is garbled by that. A maze
/// too large for the plain search says nothing.
bool predicts(const WrongRule& rule, const Exam& exam, const Control& control) {
    bool isExcused = false;
    for (std::size_t index = 0; index < exam.test.mazes.size(); ++index) {
        const int answer = answerUnder(rule, exam.test.mazes[index], control).value_or(noPlan);
        if (answer != noPlan && !exam.printed.empty() && exam.printed[index] != answer) {
            return false;
        }
        isExcused = isExcused || answer == noPlan;
    }
    return isExcused || !exam.printed.empty();
}

} // namespace

std::optional<WrongRule> fitWrongRule(TestRunner& runner, PuzzleKind puzzle, unsigned lost) {
    std::vector<WrongRule> rules = wrongRulesOf(puzzle);
    std::erase_if(rules, [](const WrongRule& rule) { return rule.lostLines != 0; });
    if (lost != 0) {
        runner.tryAll(bentLines(lost));
        rules.push_back(ruleOf(lost));
    }
    // Small tests rule most out, for little work.
    std::multimap<double, const Exam*> byCost;
    for (const Exam& exam : runner.exams()) {
        byCost.emplace(stateCount(exam.test), &exam);
    }
    for (const auto& entry : byCost) {
        std::erase_if(
            rules, [&](const WrongRule& rule) { return !predicts(rule, *entry.second, runner.control()); });
        runner.checkStop();
    }
    if (rules.size() != 1) {
        return std::nullopt;
    }
    // The rule must also predict a wrong number, and not only excuse what the program does.
    const bool explains = std::ranges::any_of(runner.exams(), [&](const Exam& exam) {
        return !exam.printed.empty() && std::ranges::any_of(exam.suspects(), [&](int maze) {
            return answerUnder(rules.front(), exam.test.mazes[maze], runner.control()).value_or(noPlan) !=
                   noPlan;
        });
    });
    return explains ? std::optional(rules.front()) : std::nullopt;
}

} // namespace boomoo
