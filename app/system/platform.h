#pragma once

// Each function here is written once in `posix/platform.cpp` and once in `windows/platform.cpp`.
namespace boomoo::system {

enum class OperatingSystem { Linux, MacOS, Windows };

/// This is the system that BooMoo is built for. Any other Unix counts as Linux.
#if defined(_WIN32)
inline constexpr OperatingSystem host = OperatingSystem::Windows;
#elif defined(__APPLE__)
inline constexpr OperatingSystem host = OperatingSystem::MacOS;
#else
inline constexpr OperatingSystem host = OperatingSystem::Linux;
#endif
inline constexpr bool isWindows = host == OperatingSystem::Windows;

/// Both programs call this first. The standard streams then carry their bytes unchanged, a terminal shows
/// them as UTF-8, and a write that fails returns an error.
void prepareStreams();

bool errorsGoToTerminal();

/// `keepFreedMemory` asks the allocator to use large blocks again, where it can be asked.
void keepFreedMemory();

} // namespace boomoo::system
