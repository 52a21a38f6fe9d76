#pragma once

#include <charconv>
#include <optional>
#include <sstream>
#include <string_view>

namespace boomoo::cli {

/// `decimal` returns the text as a decimal number, with or without a plus sign and leading zeros, if it is
/// one and nothing else.
template <typename Number>
std::optional<Number> decimal(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    Number number{};
    if constexpr (std::is_floating_point_v<Number>) { // libc++ 19 has no `from_chars` for these.
        std::istringstream stream{std::string(text)};
        const bool isWhole = stream >> std::noskipws >> number && stream.eof();
        return isWhole ? std::optional(number) : std::nullopt;
    } else {
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                        : std::nullopt;
    }
}

} // namespace boomoo::cli
