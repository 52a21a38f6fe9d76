#pragma once

#include "judge/examiner.h"

// What is wrong with a program, from all that the examiner has seen of it and a few runs more.
namespace boomoo {

/// The wrong rule that predicts every output, if there is just one.
std::optional<WrongRule> fitWrongRule(Examiner& examiner, PuzzleKind puzzle);

/// A pattern that holds, and what to say about it.
struct Symptom {
    Pattern pattern;
    Fact advice;
};

std::vector<Symptom> findPatterns(Examiner& examiner, const Exam& smallest);

} // namespace boomoo
