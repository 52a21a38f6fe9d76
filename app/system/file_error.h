#pragma once

#include <boomoo/formats.h>

#include <filesystem>

namespace boomoo::system {

/// Why a file cannot be read or written, whatever it holds.
struct DiskFault {
    enum class Kind {
        CannotRead,
        CannotWrite,
        IsFolder,
        IsSpecial, ///< A pipe or a device, where only a file will do.
        IsReadOnly,
        IsInput,     ///< An output would replace a file that it was made from.
        IsOtherTest, ///< A test set would replace it, or be mixed with it.
    };

    Kind kind;
    std::string detail; ///< The operating system's message, for the first two kinds.
};

/// A file, and what is wrong with it or with its text.
struct FileError {
    std::filesystem::path file; ///< "-" for standard input.
    std::variant<DiskFault, Diagnostic> cause;
};

/// Between paths and UTF-8.
std::filesystem::path fromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

/// "FILE:LINE:COLUMN: ", or "FILE: " for line 0.
std::string placeIn(const std::filesystem::path& file, int line = 0, int column = 0);

/// "FILE:LINE:COLUMN: cause", for a terminal.
std::string errorLine(const FileError& error);
std::string noteLine(const std::filesystem::path& file, const Diagnostic& note);

} // namespace boomoo::system
