#include "judge/cow_rules.h"
#include "judge/diagnosis.h"
#include "judge/measures.h"
#include "judge/suite.h"

#include <algorithm>

namespace boomoo {
namespace {

/// Which lines the program does not count, read off the mazes that have one each.
std::optional<WrongRule> ruleOfLostLines(Examiner& examiner) {
    unsigned lost = 0;
    for (int spelling = 0; spelling < spellings; ++spelling) {
        const Exam* exam =
            examiner.tryOne([spelling](const Control&) { return makeTest({oneLineMaze(spelling)}); });
        lost |= exam != nullptr && exam->verdict != Verdict::Passed ? 1U << spelling : 0;
    }
    if (lost == 0 || lost == allSpellings) {
        return std::nullopt;
    }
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

std::optional<WrongRule> fitWrongRule(Examiner& examiner, PuzzleKind puzzle) {
    std::vector<WrongRule> rules = wrongRulesOf(puzzle);
    std::erase_if(rules, [](const WrongRule& rule) { return rule.lostLines != 0; });
    if (const auto rule = puzzle == PuzzleKind::Cow ? ruleOfLostLines(examiner) : std::nullopt) {
        rules.push_back(*rule);
    }
    // Small tests rule most out, for little work.
    std::multimap<double, const Exam*> byCost;
    for (const Exam& exam : examiner.exams()) {
        byCost.emplace(stateCount(exam.test), &exam);
    }
    for (const auto& entry : byCost) {
        std::erase_if(
            rules, [&](const WrongRule& rule) { return !predicts(rule, *entry.second, examiner.control()); });
        examiner.checkStop();
    }
    if (rules.size() != 1) {
        return std::nullopt;
    }
    // It must also foretell a wrong number, and not only excuse what the program does.
    const bool explains = std::ranges::any_of(examiner.exams(), [&](const Exam& exam) {
        return !exam.printed.empty() && std::ranges::any_of(exam.suspects(), [&](int maze) {
            return answerUnder(rules.front(), exam.test.mazes[maze], examiner.control()).value_or(noPlan) !=
                   noPlan;
        });
    });
    return explains ? std::optional(rules.front()) : std::nullopt;
}

} // namespace boomoo
