#pragma once

#include <cstdio>
#include <filesystem>

namespace boomoo::system {

/// This is `fopen`, for any name on any system.
inline std::FILE* openFile(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
#else
    return std::fopen(path.c_str(), mode);
#endif
}

} // namespace boomoo::system
