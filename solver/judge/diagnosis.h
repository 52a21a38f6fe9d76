#pragma once

#include "judge/examiner.h"

// What is wrong with a program, from all that the examiner has seen of it and a few runs more.
namespace boomoo {

/// The ways to spell MOO that a cow's program does not count, read off mazes that have one each. 0 if that is
/// all of them.
unsigned lostLines(Examiner& examiner);

/// The wrong rule that predicts every output, if there is just one. `lost` is what `lostLines` gives.
std::optional<WrongRule> fitWrongRule(Examiner& examiner, PuzzleKind puzzle, unsigned lost);

/// A pattern that holds, and what to say about it.
struct Symptom {
    std::optional<Pattern> pattern; ///< Not all have a name.
    Fact advice;
};

std::vector<Symptom> findPatterns(Examiner& examiner, const Exam& smallest);

} // namespace boomoo
