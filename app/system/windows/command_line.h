#pragma once

#include "system/process.h"

namespace boomoo::system {

/// Windows hands a program one line, which its C library splits into words again.
std::wstring commandLineOf(const std::vector<std::string>& words);

/// The result is a block for `CreateProcessW`. It is the user's environment with the launch's variables. The
/// program's own folder leads the PATH, because a compiler's helpers load their libraries from there.
std::wstring environmentFor(const Launch& launch);

} // namespace boomoo::system
