#pragma once

#include <cstdio>
#include <filesystem>

// The standard library lacks these calls on files. Each is written once in `posix/file_calls.cpp` and once in
// `windows/file_calls.cpp`.
namespace boomoo::system {

/// This is `fopen`, for any name.
std::FILE* openFile(const std::filesystem::path& path, const char* mode);
/// `createFile` opens a new file for writing, and fails if the name is taken.
std::FILE* createFile(const std::filesystem::path& path);
/// After `openFile` has failed, this tells whether another program keeps the file to itself.
bool wasInUse();

/// `isStandardInput` tells whether standard input has been redirected from this file.
bool isStandardInput(const std::filesystem::path& file);

/// `reachesDisk` waits until a stream that has been flushed is on the disk. If it fails, it sets `errno`.
bool reachesDisk(std::FILE* stream);

/// `makeStandIn` gives an open temporary file the rights of a file. It returns whether the temporary file can
/// now take the place of that file, without a change of owner or a broken hard link.
bool makeStandIn(const std::filesystem::path& file, const std::filesystem::path& temporary,
                 std::FILE* stream);

/// `renameOver` replaces a file in one step.
std::error_code renameOver(const std::filesystem::path& temporary, const std::filesystem::path& file);
/// `syncFolderOf` waits until a file's name is on the disk.
std::error_code syncFolderOf(const std::filesystem::path& file);

} // namespace boomoo::system
