#pragma once

#include "system/judgement.h"

namespace boomoo::cli {

/// `describe` returns a program's report as text for a terminal.
std::string describe(const system::Judgement& judgement);
/// `tableOf` returns a class's table, with a character for each test.
std::string tableOf(std::span<const system::ClassRow> rows);
/// A terminal would act on control characters, so `printable` replaces them.
std::string printable(std::string text);

} // namespace boomoo::cli
