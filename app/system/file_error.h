#pragma once

#include <boomoo/formats.h>

#include <filesystem>

namespace boomoo::system {

/// A `DiskFault` tells why a file cannot be read or written, whatever it holds.
struct DiskFault {
    enum class Kind {
        CannotRead,
        CannotWrite,
        IsFolder,
        IsSpecial, ///< It is a pipe or a device, and only a file will do.
        IsReadOnly,
        IsInUse,     ///< Another program has it open, and lets nobody else write it.
        IsInput,     ///< An output would replace a file that it was made from.
        IsOtherTest, ///< A test set would replace it, or be mixed with it.
    };

    Kind kind;
    std::string detail; ///< The first two kinds come with the operating system's message.
};

/// A `FileError` tells what is wrong with a file or with its text.
struct FileError {
    std::filesystem::path file; ///< The name "-" stands for standard input.
    std::variant<DiskFault, Diagnostic> cause;
};

/// These two convert between paths and UTF-8.
std::filesystem::path fromUtf8(std::string_view text);
std::string toUtf8(const std::filesystem::path& path);

/// The text is "FILE:LINE:COLUMN: ", or "FILE: " for line 0.
std::string placeIn(const std::filesystem::path& file, int line = 0, int column = 0);

/// The line is for a terminal, and has the form "FILE:LINE:COLUMN: cause".
std::string errorLine(const FileError& error);
std::string noteLine(const std::filesystem::path& file, const Diagnostic& note);

} // namespace boomoo::system
