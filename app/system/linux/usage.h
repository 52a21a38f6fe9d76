#pragma once

#include <cstdint>

namespace boomoo::system {

struct Usage {
    double seconds = 0;      ///< Of processor time so far.
    std::uint64_t bytes = 0; ///< Resident now.
};

/// What all the descendants of a warden use together.
Usage usageBelow(int warden);

} // namespace boomoo::system
