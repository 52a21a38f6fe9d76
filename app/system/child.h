#pragma once

#include "system/process.h"

// `process.cpp` holds a run to its limits in the same way on every system. A `Child` is what it needs from
// the system, and is written once in `posix/child.cpp` and once in `windows/child.cpp`.
namespace boomoo::system {

/// A program may write files of up to this size.
inline constexpr std::uint64_t largestWrittenFile = 64 << 20;

/// This is what a program and its descendants use.
struct Usage {
    double seconds = 0;      ///< This is the processor time so far.
    std::uint64_t bytes = 0; ///< This much memory is resident.
    bool floodsDisk = false; ///< A system that cannot limit the size of files reports it here.
};

/// A `Child` is a running program with all its descendants. None of them outlives it.
class Child {
public:
    enum Stream { Output, Errors };

    struct Ending {
        Fact crash; ///< It is empty if the program has exited with the status 0.
        Usage peak;
        bool hasReadInput = false;
    };

    Child() = default;
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    virtual ~Child() = default;

    /// `hasEnded` waits for up to this long, and may return sooner if there is output.
    virtual bool hasEnded(std::chrono::milliseconds patience) = 0;
    /// `read` appends some of what the program has printed, and returns whether there was any. It never
    /// waits.
    virtual bool read(Stream stream, std::string& text) = 0;
    virtual Usage usage() const = 0;
    /// `end` ends every process that still runs, and waits until they are gone.
    virtual Ending end() = 0;
};

/// If the program cannot be started, either this or `Child::end` throws a `std::system_error`.
std::unique_ptr<Child> startChild(const Launch& launch);

} // namespace boomoo::system
