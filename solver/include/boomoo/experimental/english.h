#pragma once

// Experimental: this header may change in any release.

#include <string>
#include <string_view>

// For programs that print English of their own beside that of `inEnglish`.
namespace boomoo {

/// "2,048".
std::string grouped(long long number);

/// "1 row", "2,048 rows".
std::string counted(long long number, std::string_view singular);

} // namespace boomoo
