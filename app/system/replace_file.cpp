// A temporary file is written beside the file and renamed over it, which replaces it in one step. Where that
// would split a hard link or change the owner, or where an editor's hold on the file forbids it, the file is
// overwritten instead, and the temporary file holds the old content until the new is on the disk.

#include "system/replace_file.h"

#include "system/disk.h"
#include "system/file_calls.h"

#include <cerrno>
#include <random>

namespace boomoo::system {
namespace {

namespace fs = std::filesystem;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

/// `fill` writes a stream through to the disk and closes it. It may have failed to open.
std::error_code fill(std::FILE* stream, std::string_view bytes) {
    if (stream == nullptr) {
        return lastError();
    }
    const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                           std::fflush(stream) == 0 && reachesDisk(stream);
    const std::error_code error = isWritten ? std::error_code() : lastError();
    return std::fclose(stream) != 0 && !error ? lastError() : error;
}

/// The file is cut to its new length last, so that it keeps the room that its old content needs.
std::error_code overwrite(const fs::path& file, std::string_view bytes) {
    std::error_code error = fill(openFile(file, "r+b"), bytes);
    if (!error) {
        fs::resize_file(file, bytes.size(), error);
    }
    return error ? error : fill(openFile(file, "r+b"), "");
}

std::optional<std::string> messageOf(const std::error_code& error) {
    return error ? std::optional(error.message()) : std::nullopt;
}

std::optional<std::string> replaceInPlace(const fs::path& file, std::string_view bytes,
                                          const fs::path& temporary, std::FILE* temporaryStream) {
    const FileBytes old = readFile(file == "-" ? "./-" : file, std::numeric_limits<std::size_t>::max());
    std::optional<std::string> failure = messageOf(fill(temporaryStream, old.bytes));
    if (old.error) {
        failure = std::get<DiskFault>(old.error->cause).detail;
    }
    if (!failure) {
        failure = messageOf(syncFolderOf(temporary));
    }
    if (!failure) {
        failure = messageOf(overwrite(file, bytes));
        if (failure && overwrite(file, old.bytes)) {
            return *failure + "; its old content is in " + toUtf8(temporary);
        }
    }
    std::error_code ignored;
    fs::remove(temporary, ignored);
    return failure;
}

std::optional<std::string> replaceByRenaming(const fs::path& file, std::string_view bytes,
                                             const fs::path& temporary, std::FILE* temporaryStream) {
    std::error_code error = fill(temporaryStream, bytes);
    if (!error) {
        error = renameOver(temporary, file);
        if (std::error_code ignored; error && fs::exists(file, ignored)) {
            return replaceInPlace(file, bytes, temporary, openFile(temporary, "wb"));
        }
    }
    std::error_code ignored;
    fs::remove(temporary, ignored);
    return messageOf(error ? error : syncFolderOf(file));
}

/// The links must not form a loop.
fs::path behindLinks(fs::path path) {
    for (std::error_code error;;) {
        const fs::path target = fs::read_symlink(path, error);
        if (error) {
            return path;
        }
        path = path.parent_path() / target;
    }
}

} // namespace

std::optional<std::string> replaceFile(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (!fs::status_known(old)) {
        return error.message(); // A loop of links ends here.
    }
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return messageOf(fill(openFile(path, "wb"), bytes)); // A pipe or a device cannot be replaced.
    }
    const fs::path file = behindLinks(path);
    const fs::path temporary = file.parent_path() / (".boomoo-" + std::to_string(std::random_device()()));
    std::FILE* stream = createFile(temporary);
    if (stream == nullptr) {
        return lastError().message();
    }
    if (fs::exists(old) && !makeStandIn(file, temporary, stream)) {
        return replaceInPlace(file, bytes, temporary, stream);
    }
    return replaceByRenaming(file, bytes, temporary, stream);
}

} // namespace boomoo::system
