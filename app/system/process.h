#pragma once

#include <boomoo/experimental/judge.h>

#include <filesystem>

namespace boomoo::system {

struct Launch {
    std::vector<std::string> command; ///< Its first word is the program's full path.
    std::filesystem::path folder;     ///< The program works in this folder.
    RunLimits limits;
    RunOrder order;
    std::vector<std::string> variables; ///< These are added to the environment, each as NAME=VALUE.
    std::uint64_t stackBytes = 8 << 20; ///< On Windows the program's own file fixes its stack instead.
};

/// `runProcess` runs a program without a shell or a terminal, and waits for it. When this returns, or BooMoo
/// ends in any way, the program and all its descendants are gone. It throws a `std::system_error` if it
/// cannot be started.
///
/// This guards against accidents only: the program may do whatever the user may.
Run runProcess(const Launch& launch);

} // namespace boomoo::system
