#pragma once

#include "judge/test_runner.h"

// What is wrong with a program, from all that the runner has seen of it and a few runs more.
namespace boomoo {

/// The wrong rule that predicts every output, if there is just one. `lost` is what `lostLines` gives.
std::optional<WrongRule> fitWrongRule(TestRunner& runner, PuzzleKind puzzle, unsigned lost);

/// A pattern that holds, and what to say about it.
struct Symptom {
    std::optional<Pattern> pattern; ///< Not all have a name.
    Fact advice;
};

std::vector<Symptom> findPatterns(TestRunner& runner, const Exam& smallest);

} // namespace boomoo
