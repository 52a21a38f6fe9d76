#pragma once

#include <array>
#include <string_view>

namespace boomoo::test {

/// Feeds any bytes to one reader. What it accepts must write and read back the same, and what it refuses must
/// come with a cause; otherwise this throws. Returns whether the bytes were accepted.
struct FuzzTarget {
    std::string_view name; ///< Also its folder in `corpus`.
    bool (*run)(std::string_view bytes);
};

extern const std::array<FuzzTarget, 6> fuzzTargets;

} // namespace boomoo::test
