#pragma once

#include <cstdint>

namespace boomoo::system {

struct Usage {
    double seconds = 0;      ///< Of processor time so far.
    std::uint64_t bytes = 0; ///< Resident now.
};

/// What all the descendants of a supervisor use together.
Usage usageBelow(int supervisor);

} // namespace boomoo::system
