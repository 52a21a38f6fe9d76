#pragma once

#include <charconv>
#include <optional>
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
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size()) {
        return std::nullopt;
    }
    return number;
}

} // namespace boomoo::cli
