#pragma once

#include "system/file_error.h"

#include <boomoo/experimental/test_set.h>

namespace boomoo::system {

/// "01" for the first.
std::string testName(std::size_t index);

/// Which file is there for which bug, and what none catches, in English.
std::string tableOf(const TestSet& set);

/// Writes `01.in`, `01.out` and so on, and the table as `catches.txt`, making the folder if need be. No file
/// is replaced: a folder that holds other numbered tests or another `catches.txt` is refused. Returns what
/// went wrong, or nothing.
std::optional<FileError> writeTestSet(const std::filesystem::path& folder, const TestSet& set);

} // namespace boomoo::system
