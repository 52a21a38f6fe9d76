#include "system/tools.h"

namespace boomoo::system {

bool canRun(const std::filesystem::path& path) {
    using std::filesystem::perms;
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    return is_regular_file(status) && (status.permissions() & perms::owner_exec) != perms::none;
}

/// A program that the Finder starts does not get Homebrew's folders on its PATH.
Paths usualToolFolders() {
    return host == OperatingSystem::MacOS ? Paths{"/opt/homebrew/bin", "/usr/local/bin"} : Paths();
}

const std::string& pausePrompt() {
    static const std::string none;
    return none;
}

} // namespace boomoo::system
