#include "system/tools.h"

#include "system/process.h"
#include "system/temporary_folder.h"

#include <algorithm>
#include <array>
#include <windows.h>

namespace boomoo::system {
namespace {

namespace fs = std::filesystem;

/// These lie in a folder for programs, or at the top of a drive. A star stands for the rest of a name.
constexpr std::array installedFolders{"msys64/ucrt64/bin",
                                      "msys64/mingw64/bin",
                                      "mingw64/bin",
                                      "CodeBlocks/MinGW/bin",
                                      "RedPanda-Cpp/mingw64/bin",
                                      "Embarcadero/Dev-Cpp/TDM-GCC-64/bin",
                                      "Dev-Cpp/MinGW64/bin",
                                      "Dev-Cpp/MinGW32/bin",
                                      "Dev-Cpp/bin",
                                      "TDM-GCC-64/bin",
                                      "MinGW/bin",
                                      "Eclipse Adoptium/jdk*/bin",
                                      "Java/jdk*/bin",
                                      "Microsoft/jdk*/bin",
                                      "Python/Launcher",
                                      "Python/Python3*",
                                      "Python3*",
                                      "anaconda3",
                                      "miniconda3"};

/// The result is empty if the variable is not set.
fs::path folderIn(const wchar_t* variable, const fs::path& below = {}) {
    const wchar_t* value = _wgetenv(variable);
    return value != nullptr ? fs::path(value) / below : fs::path();
}

/// Of several versions, the one with the highest number comes first.
Paths matchesOf(const fs::path& root, std::string_view pattern) {
    const std::size_t star = pattern.find('*');
    if (star == std::string_view::npos) {
        return {root / pattern};
    }
    const fs::path start = root / pattern.substr(0, star);
    Paths found;
    std::error_code error;
    for (fs::directory_iterator entry(start.parent_path(), error); !error && entry != end(entry);
         entry.increment(error)) {
        if (entry->path().filename().native().starts_with(start.filename().native())) {
            found.push_back(fs::path(entry->path()) += pattern.substr(star + 1));
        }
    }
    std::ranges::sort(found, std::greater(),
                      [](const fs::path& path) { return std::pair(path.native().size(), path); });
    return found;
}

} // namespace

/// The Store's programs are links of a kind that `std::filesystem` cannot follow.
bool canRun(const fs::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return _wcsicmp(path.extension().c_str(), L".exe") == 0 && attributes != INVALID_FILE_ATTRIBUTES &&
           (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

Paths usualToolFolders() {
    Paths roots{folderIn(L"ProgramFiles"), folderIn(L"ProgramFiles(x86)"),
                folderIn(L"LOCALAPPDATA", "Programs"), folderIn(L"USERPROFILE")};
    for (wchar_t letter = L'C'; letter <= L'F'; ++letter) {
        if (const fs::path drive = std::wstring{letter, L':', L'\\'};
            GetDriveTypeW(drive.c_str()) == DRIVE_FIXED) {
            roots.insert(roots.end(), {drive, drive / "Program Files", drive / "Program Files (x86)"});
        }
    }
    std::erase(roots, fs::path());
    Paths folders{folderIn(L"JAVA_HOME", "bin"),
                  folderIn(L"SystemRoot")}; // The second has Python's launcher.
    std::erase(folders, fs::path());
    for (const char* pattern : installedFolders) {
        for (const fs::path& root : roots) {
            std::ranges::move(matchesOf(root, pattern), std::back_inserter(folders));
        }
    }
    return folders;
}

/// The words depend on the language of Windows, so the command is run once.
const std::string& pausePrompt() {
    static const std::string prompt = [] {
        const TemporaryFolder folder;
        const fs::path shell = folderIn(L"SystemRoot", "System32\\cmd.exe");
        return runProcess({{toUtf8(shell), "/c", "pause"}, folder.path(), {10, 1 << 30}}).output;
    }();
    return prompt;
}

} // namespace boomoo::system
