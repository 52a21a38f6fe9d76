#pragma once

#include "judge/test_runner.h"

namespace boomoo {

/// The smaller tests that one simplification makes of a test. They break no rule that it keeps, and refer to
/// it.
TestMakers simplerTests(const Test& test);

/// Greedy shrinking: takes any simpler test that fails with the same verdict, until there is none or the
/// runner is exhausted.
const Exam& shrink(const Exam& failure, TestRunner& runner);

} // namespace boomoo
