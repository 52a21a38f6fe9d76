#pragma once

namespace boomoo::test {

/// Tells whether there is a process with this number. It is written in `posix_processes.cpp` and in
/// `windows_processes.cpp`.
bool isRunning(int process);

} // namespace boomoo::test
