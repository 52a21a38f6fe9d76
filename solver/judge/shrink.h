#pragma once

#include "judge/examiner.h"

namespace boomoo {

/// The smaller tests that one simplification makes of a test. They break no rule that it keeps, and refer to
/// it.
std::vector<Examiner::Draft> simplerTests(const Test& test);

/// Greedy shrinking: takes any simpler test that fails with the same verdict, until there is none or the
/// examiner is exhausted.
const Exam& shrink(const Exam& failure, Examiner& examiner);

} // namespace boomoo
