#pragma once

// Experimental: this header may change in any release.

#include <string>
#include <string_view>

// These functions are for programs that print English of their own beside that of `inEnglish`.
namespace boomoo {

/// The result is like "2,048".
std::string grouped(long long number);

/// The result is like "1 row" or "2,048 rows".
std::string counted(long long number, std::string_view singular);

} // namespace boomoo
