#pragma once

#include "system/file_error.h"

#include <boomoo/experimental/test_set.h>

namespace boomoo::system {

/// The first test is "01".
std::string testName(std::size_t index);

/// A plain set is `01.in`, `01.out` and so on. The ICPC's problem package has `01.in` and `01.ans` in
/// `data/sample`, and the others in `data/secret`. A single test is secret.
enum class TestLayout { Plain, Icpc };

/// The table tells in English which file is there for which bug, and what none catches.
std::string tableOf(const TestSet& set);

/// `writeTestSet` writes the tests, and the table as `catches.txt`, making the folder if
/// need be. No file is replaced: a folder that holds other numbered tests or another `catches.txt` is
/// refused. It returns what went wrong, or nothing.
std::optional<FileError> writeTestSet(const std::filesystem::path& folder, const TestSet& set,
                                      TestLayout layout);

} // namespace boomoo::system
