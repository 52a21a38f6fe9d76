#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace boomoo::system {

/// `replaceFile` gives a file new content, and waits until that is on the disk. The file keeps its owner,
/// group, mode and hard links, and a symbolic link is followed even if its file does not exist yet. If the
/// write fails, the old content is kept and the cause is returned.
std::optional<std::string> replaceFile(const std::filesystem::path& path, std::string_view bytes);

} // namespace boomoo::system
