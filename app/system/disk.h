#pragma once

#include <boomoo/formats.h>

#include <cstdio>
#include <filesystem>

namespace boomoo {

/// A file's content, or why it could not be had.
struct FileBytes {
    std::string bytes;
    std::optional<Diagnostic> error;
};

/// Reads to the end, but gives up just past `limit` bytes, so that an endless pipe is refused too.
FileBytes readStream(std::FILE* stream, std::size_t limit = maxFileBytes);
FileBytes readFile(const std::filesystem::path& path, std::size_t limit = maxFileBytes);

/// Replaces a file in one step, or leaves it as it was. Returns what went wrong, or nothing.
std::optional<std::string> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Between paths and UTF-8.
std::filesystem::path fromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

/// "NAME:LINE:COLUMN: ", or "NAME: " for a remark about the whole file.
std::string placeIn(std::string_view name, const Diagnostic& diagnostic);

} // namespace boomoo
