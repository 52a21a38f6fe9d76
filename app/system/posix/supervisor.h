#pragma once

#include <array>
#include <cstdint>

// A supervisor is a forked copy of BooMoo that starts one program and outlives it. It ends the program and
// its descendants when the program ends or its line to BooMoo closes, which also happens if BooMoo is killed.
namespace boomoo::system {

struct SupervisorTask {
    char* const* arguments;
    char* const* environment;
    const char* folder;
    std::array<int, 4> descriptors; ///< These are the program's three streams, and the line to BooMoo.
    std::uint64_t seconds;
    std::uint64_t stackBytes;
};

/// The supervisor sends this back along the line.
struct SupervisorReport {
    int startError = 0; ///< It is an `errno`.
    int status = 0;     ///< It is the status that `wait` gives.
    double seconds = 0;
    std::uint64_t peakBytes = 0; ///< It is 0 if the system cannot tell it from BooMoo's own.
};

/// The child of a `fork` calls this. BooMoo has other threads, so it allocates nothing and takes no lock.
[[noreturn]] void supervise(const SupervisorTask& task);

} // namespace boomoo::system
