#include "system/tools.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace boomoo::system {
namespace {

Paths foldersOnPath() {
    const char* variable = std::getenv("PATH");
    std::istringstream list(variable != nullptr ? variable : "/usr/bin:/bin");
    Paths folders;
    for (std::string folder; std::getline(list, folder, isWindows ? ';' : ':');) {
        if (isWindows) {
            std::erase(folder, '"');
        }
        folders.push_back(fromUtf8(folder));
    }
    return folders;
}

std::vector<std::string> programsIn(const Paths& folders, const std::vector<std::string>& names) {
    std::vector<std::string> found;
    for (const std::filesystem::path& folder : folders) {
        for (const std::string& name : names) {
            const std::filesystem::path plain = folder / fromUtf8(name);
            const std::filesystem::path path =
                canRun(plain) ? plain : std::filesystem::path(plain) += programSuffix;
            if (canRun(path)) {
                found.push_back(toUtf8(std::filesystem::absolute(path).make_preferred()));
            }
        }
    }
    return found;
}

} // namespace

std::string toolName(const std::filesystem::path& path) {
    return toUtf8(isWindows ? path.stem() : path.filename());
}

std::string findProgram(const std::string& name) {
    const std::vector<std::string> found =
        programsIn(fromUtf8(name).has_parent_path() ? Paths{"."} : foldersOnPath(), {name});
    return found.empty() ? std::string() : found.front();
}

std::vector<std::string> findTools(const std::vector<std::string>& names,
                                   const std::filesystem::path& chosen) {
    Paths folders = chosen.empty() ? Paths() : Paths{chosen.parent_path()};
    for (const Paths& more : {foldersOnPath(), usualToolFolders()}) {
        folders.insert(folders.end(), more.begin(), more.end());
    }
    return programsIn(folders, names);
}

Fact missingTool(Fact::Id id, OperatingSystem system) {
    // The commands are in the order of `OperatingSystem`.
    using Commands = std::array<const char*, 3>;
    constexpr Commands gcc{"sudo apt install g++ (Debian, Ubuntu)", "xcode-select --install",
                           "winget install BrechtSanders.WinLibs.POSIX.UCRT"};
    constexpr Commands java{"sudo apt install default-jdk (Debian, Ubuntu)", "brew install --cask temurin",
                            "winget install EclipseAdoptium.Temurin.21.JDK"};
    constexpr Commands python{"sudo apt install python3 (Debian, Ubuntu)", "xcode-select --install",
                              "winget install Python.Python.3.13"};
    const Commands& commands = id == Fact::Id::NoJavaCompiler ? java
                               : id == Fact::Id::NoPython     ? python
                                                              : gcc;
    return {id, {}, {}, commands[static_cast<std::size_t>(system)]};
}

} // namespace boomoo::system
