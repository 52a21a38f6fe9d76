#pragma once

namespace boomoo {

/// This changes the case of an ASCII letter, whatever the locale, and leaves other characters alone.
constexpr char upperCase(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
}
constexpr char lowerCase(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool isLetter(char c) {
    return lowerCase(c) != upperCase(c);
}
constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

} // namespace boomoo
