#include "system/file_calls.h"

#include <cerrno>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace boomoo::system {
namespace {

/// Pipes, devices and some file systems have nothing to wait for, and say so with `EINVAL`.
bool syncs(int descriptor) {
    return fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP;
}

} // namespace

std::FILE* openFile(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

std::FILE* createFile(const std::filesystem::path& path) {
    return openFile(path, "wbx");
}

bool wasInUse() {
    return errno == ETXTBSY;
}

bool isStandardInput(const std::filesystem::path& file) {
    struct stat named = {};
    struct stat input = {};
    return stat(file.c_str(), &named) == 0 && fstat(STDIN_FILENO, &input) == 0 &&
           named.st_dev == input.st_dev && named.st_ino == input.st_ino;
}

bool reachesDisk(std::FILE* stream) {
    return syncs(fileno(stream));
}

/// If the owner cannot be copied, the temporary file is left private.
bool makeStandIn(const std::filesystem::path& file, const std::filesystem::path& /*temporary*/,
                 std::FILE* stream) {
    const int descriptor = fileno(stream);
    fchmod(descriptor, S_IRUSR | S_IWUSR);
    struct stat old = {};
    return stat(file.c_str(), &old) == 0 && fchown(descriptor, old.st_uid, old.st_gid) == 0 &&
           fchmod(descriptor, old.st_mode & ~S_IFMT) == 0 && old.st_nlink == 1;
}

std::error_code renameOver(const std::filesystem::path& temporary, const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::rename(temporary, file, error);
    return error;
}

std::error_code syncFolderOf(const std::filesystem::path& file) {
    const int folder = open((file.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC);
    if (folder < 0) {
        return {errno == EACCES ? 0 : errno,
                std::generic_category()}; // A drop box can be written but not opened.
    }
    const std::error_code error(syncs(folder) ? 0 : errno, std::generic_category());
    close(folder);
    return error;
}

} // namespace boomoo::system
