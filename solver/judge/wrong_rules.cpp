#include "judge/cow_rules.h"
#include "judge/puzzle_entry.h"

#include <algorithm>
#include <bit>

namespace boomoo {
namespace {

using Id = Fact::Id;

struct Wording {
    Mistake mistake;
    std::string_view code;
    Id rule;
    Id remedy;
};

constexpr std::array<Wording, 14> wordings{{
    {Mistake::None, "", Id::LinesLost, Id::None},
    {Mistake::AllowsSwaps, "allows-swaps", Id::RuleAllowsSwaps, Id::FixAllowsSwaps},
    {Mistake::AllowsMeeting, "allows-meeting", Id::RuleAllowsMeeting, Id::FixAllowsMeeting},
    {Mistake::IgnoresOthers, "ignores-others", Id::RuleIgnoresOthers, Id::FixIgnoresOthers},
    {Mistake::ForbidsFollowing, "forbids-following", Id::RuleForbidsFollowing, Id::FixForbidsFollowing},
    {Mistake::ForbidsWaiting, "forbids-waiting", Id::RuleForbidsWaiting, Id::FixForbidsWaiting},
    {Mistake::StaysAtGoal, "stays-at-goal", Id::RuleStaysAtGoal, Id::FixStaysAtGoal},
    {Mistake::OneAtATime, "one-at-a-time", Id::RuleOneAtATime, Id::FixOneAtATime},
    {Mistake::WalksOn, "walks-on", Id::RuleWalksOn, Id::FixWalksOn},
    {Mistake::Overwrites, "overwrites", Id::RuleOverwrites, Id::FixOverwrites},
    {Mistake::MayDecline, "may-decline", Id::RuleMayDecline, Id::FixMayDecline},
    {Mistake::ReadsOneWay, "reads-one-way", Id::RuleReadsOneWay, Id::FixReadsOneWay},
    {Mistake::MissesALine, "misses-a-line", Id::RuleMissesALine, Id::FixMissesALine},
    {Mistake::CountsCells, "counts-cells", Id::RuleCountsCells, Id::FixCountsCells},
}};

const Wording& wordingOf(Mistake mistake) {
    return *std::ranges::find(wordings, mistake, &Wording::mistake);
}

/// The text has the form "M11 O12 O13, M21 O22 O23".
std::string papersText(unsigned lostLines) {
    std::string text;
    for (; lostLines != 0; lostLines &= lostLines - 1) {
        const auto [first, second, third] = papersOf(std::countr_zero(lostLines));
        text += (text.empty() ? "" : ", ") + nameOf(first) + " " + nameOf(second) + " " + nameOf(third);
    }
    return text;
}

} // namespace

std::string_view mistakeCode(Mistake mistake) {
    return wordingOf(mistake).code;
}

std::vector<WrongRule> wrongRulesOf(PuzzleKind puzzle) {
    return entryOf(puzzle).wrongRules();
}

Fact ruleFact(const WrongRule& rule) {
    const unsigned firstLost = rule.lostLines & ~(rule.lostLines - 1);
    return {wordingOf(rule.mistake).rule,
            {rule.lostLines},
            {},
            papersText(rule.mistake == Mistake::ReadsOneWay ? firstLost : rule.lostLines)};
}

Fact remedyFact(Mistake mistake) {
    return {wordingOf(mistake).remedy};
}

bool fitsWrongRules(const Maze& maze) {
    return entryOf(maze).fitsWrongRules(maze);
}

std::optional<int> answerUnder(const WrongRule& rule, const Maze& maze, const Control& control) {
    std::optional<int> answer;
    if (fitsWrongRules(maze)) {
        Budget budget(control);
        budget.run([&] { answer = entryOf(maze).answerUnder(rule, maze, budget); });
    }
    return answer;
}

std::vector<RuleAnswer> answersUnderWrongRules(const Maze& maze, const Control& control) {
    std::vector<RuleAnswer> answers;
    for (const WrongRule& rule : wrongRulesOf(kindOf(maze))) {
        const std::optional<int> answer = answerUnder(rule, maze, control);
        if (!answer) {
            return {};
        }
        answers.push_back({rule, *answer});
    }
    return answers;
}

std::vector<Fact> summaryOf(std::span<const WrongRule> rules) {
    std::map<Mistake, unsigned> lostLines;
    for (const WrongRule& rule : rules) {
        lostLines[rule.mistake] |= rule.lostLines;
    }
    std::vector<Fact> facts;
    facts.reserve(lostLines.size());
    for (const auto& [mistake, lost] : lostLines) {
        facts.push_back(ruleFact({mistake, lost}));
    }
    return facts;
}

} // namespace boomoo
