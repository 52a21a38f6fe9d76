#pragma once

#include "system/disk.h"
#include "system/platform.h"

// These functions find compilers, interpreters and other programs.
namespace boomoo::system {

/// The name of a program's file ends with this.
inline constexpr std::string_view programSuffix = isWindows ? ".exe" : "";

/// `toolName` returns the name of a program's file, without `programSuffix`.
std::string toolName(const std::filesystem::path& path);

/// `findProgram` returns the full path, found as a shell would find it. It is empty if there is none.
std::string findProgram(const std::string& name);

/// `findTools` returns every program that has one of the names. It looks beside the compiler that the user
/// has chosen, then on the PATH, and then in the usual folders.
std::vector<std::string> findTools(const std::vector<std::string>& names,
                                   const std::filesystem::path& chosen);

/// `missingTool` adds the command that installs it on this system to a fact such as `NoCppCompiler`.
Fact missingTool(Fact::Id id, OperatingSystem system = host);

// The functions below are written once in `posix/tools.cpp` and once in `windows/tools.cpp`.

bool canRun(const std::filesystem::path& path);
/// Installers put tools into these folders, and often leave them off the PATH.
Paths usualToolFolders();
/// `pausePrompt` returns what `system("pause")` prints on this computer. It is empty where there is no such
/// command.
const std::string& pausePrompt();

} // namespace boomoo::system
