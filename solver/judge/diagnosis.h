#pragma once

#include "judge/test_runner.h"

// These functions find what is wrong with a program, from all its runs so far and a few more.
namespace boomoo {

/// `fitWrongRule` returns the wrong rule that predicts every output, if there is just one. `lost` is what
/// `PuzzleEntry::lostLines` gives.
std::optional<WrongRule> fitWrongRule(TestRunner& runner, PuzzleKind puzzle, unsigned lost);

/// A `Symptom` is a pattern that holds, with advice about it.
struct Symptom {
    std::optional<Pattern> pattern; ///< Some symptoms have no named pattern.
    Fact advice;
};

std::vector<Symptom> findPatterns(TestRunner& runner, const Exam& smallest);

} // namespace boomoo
