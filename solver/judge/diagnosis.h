#pragma once

#include "judge/test_runner.h"

// These functions find what is wrong with a program, from all its runs so far and a few more.
namespace boomoo {

/// `fitWrongRule` returns the wrong rule that predicts every output, if there is just one. `lost` is what
/// `PuzzleEntry::lostLines` gives.
std::optional<WrongRule> fitWrongRule(TestRunner& runner, PuzzleKind puzzle, unsigned lost);

/// A `Symptom` is something that has been seen or confirmed by a run. It is empty if it has no fact.
struct Symptom {
    std::optional<Pattern> pattern; ///< Some symptoms have no named pattern.
    Fact fact;
    bool isCause = false; ///< It explains the failure, and does not only say where that happens.

    explicit operator bool() const { return static_cast<bool>(fact); }
};

/// `findPatterns` returns what all failures have in common.
std::vector<Symptom> findPatterns(TestRunner& runner, const Exam& smallest);

/// The program solves the other puzzle, or takes its input from a named file.
Symptom findWrongInput(const TestRunner& runner, const Exam& failure);
/// The program is right once the same mazes are written another way.
Symptom findMisreading(const TestRunner& runner, const Exam& smallest);
/// The program has never read its standard input, or never printed anything.
Symptom findUnusedStream(const TestRunner& runner, const Exam& failure);

/// A `Timing` tells what happens when the mazes of a file that ran out of time are run one by one.
struct Timing {
    const Exam* failure; ///< This is a maze that fails alone, or else the file.
    std::vector<Symptom> symptoms;
};

Timing timeEachMaze(TestRunner& runner, const Exam& late, bool areOwnMazes);

} // namespace boomoo
