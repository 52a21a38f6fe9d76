#pragma once

#include <cstdint>

namespace boomoo::system {

struct Usage {
    double seconds = 0;      ///< This is the processor time so far.
    std::uint64_t bytes = 0; ///< This much memory is resident now.
};

/// `usageBelow` returns what all the descendants of a supervisor use together.
Usage usageBelow(int supervisor);

} // namespace boomoo::system
