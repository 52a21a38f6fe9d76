#pragma once

#include "system/file_error.h"

namespace boomoo::system {

using Paths = std::vector<std::filesystem::path>;

/// `FileBytes` holds a file's content, or why it could not be read.
struct FileBytes {
    std::string bytes;
    std::optional<FileError> error;
};

/// `readFile` reads a file, or standard input for "-". It gives up just past `limit` bytes, so that an
/// endless pipe is refused too.
FileBytes readFile(const std::filesystem::path& path, std::size_t limit = maxFileBytes);

/// Every output must pass this. It refuses a file that is read-only, and one of the `inputs` under any name.
std::optional<FileError> checkOutput(const std::filesystem::path& path, const Paths& inputs);

/// `writeFile` checks an output and replaces it as `replaceFile` does. It returns what went wrong, or
/// nothing.
std::optional<FileError> writeFile(const std::filesystem::path& path, std::string_view bytes,
                                   const Paths& inputs);

} // namespace boomoo::system
