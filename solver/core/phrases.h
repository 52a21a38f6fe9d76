#pragma once

#include <boomoo/grid.h>

#include <span>
#include <string>
#include <string_view>

namespace boomoo {

/// "1 row", "2,048 rows".
std::string counted(long long number, std::string_view singular);

/// "2,048".
std::string grouped(long long number);

/// "a", "a and b", "a, b and c".
std::string listed(std::span<const std::string> items);

/// "row 3, column 5".
std::string placeOf(Cell cell);

/// Changes the case of an ASCII letter, whatever the locale, and leaves other characters alone.
constexpr char upperCase(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace boomoo
