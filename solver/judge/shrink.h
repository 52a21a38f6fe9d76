#pragma once

#include "judge/test_runner.h"

namespace boomoo {

/// `simplerTests` gives the smaller tests that one simplification makes of a test. They break no rule that
/// the test keeps, and they hold a reference to it.
TestMakers simplerTests(const Test& test);

/// Shrinking is greedy. It takes any simpler test that fails with the same verdict, until there is none or
/// the runner is out of time.
const Exam& shrink(const Exam& failure, TestRunner& runner);

} // namespace boomoo
