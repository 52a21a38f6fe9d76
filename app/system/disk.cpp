#include "system/disk.h"

#include "system/file_calls.h"
#include "system/replace_file.h"

#include <array>
#include <cerrno>
#include <cstdio>

namespace boomoo::system {
namespace {

using Kind = DiskFault::Kind;

FileBytes cannotRead(const std::filesystem::path& path) {
    return {.error = FileError{path, DiskFault{Kind::CannotRead, std::generic_category().message(errno)}}};
}

FileBytes tooLarge(const std::filesystem::path& path) {
    const Fact fact{Fact::Id::FileTooLarge, {maxFileBytes >> 20}};
    return {.error = FileError{path, Diagnostic{0, 0, inEnglish(fact), fact}}};
}

FileBytes readStream(std::FILE* stream, const std::filesystem::path& path, std::size_t limit) {
    FileBytes file;
    std::array<char, 16384> buffer;
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream)) {
        if (file.bytes.size() + count > limit) {
            return tooLarge(path);
        }
        file.bytes.append(buffer.data(), count);
    }
    if (std::ferror(stream) != 0) {
        return cannotRead(path);
    }
    return file;
}

/// Replacing a file needs only the right to write its folder, so the file's own rights are asked for here.
/// The bits count for root too, whom the system would let through.
std::optional<Kind> whyNotWritable(const std::filesystem::path& path, std::filesystem::perms rights) {
    using std::filesystem::perms;
    if ((rights & (perms::owner_write | perms::group_write | perms::others_write)) == perms::none) {
        return Kind::IsReadOnly;
    }
    if (std::FILE* stream = openFile(path, "ab")) {
        std::fclose(stream);
        return std::nullopt;
    }
    if (wasInUse()) {
        return Kind::IsInUse;
    }
    return errno == EACCES ? std::optional(Kind::IsReadOnly) : std::nullopt;
}

} // namespace

FileBytes readFile(const std::filesystem::path& path, std::size_t limit) {
    if (path == "-") {
        return readStream(stdin, path, limit);
    }
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        return {.error = FileError{path, DiskFault{Kind::IsFolder}}};
    }
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error && size > limit) {
        return tooLarge(path);
    }
    std::FILE* stream = openFile(path, "rb");
    if (stream == nullptr) {
        return cannotRead(path);
    }
    FileBytes file = readStream(stream, path, limit);
    std::fclose(stream);
    return file;
}

std::optional<FileError> checkOutput(const std::filesystem::path& path, const Paths& inputs) {
    std::error_code ignored;
    const std::filesystem::file_status status = std::filesystem::status(path, ignored);
    if (!std::filesystem::is_regular_file(status)) {
        return std::nullopt;
    }
    for (const std::filesystem::path& input : inputs) {
        if (input == "-" ? isStandardInput(path) : std::filesystem::equivalent(path, input, ignored)) {
            return FileError{path, DiskFault{Kind::IsInput}};
        }
    }
    if (const std::optional<Kind> cause = whyNotWritable(path, status.permissions())) {
        return FileError{path, DiskFault{*cause}};
    }
    return std::nullopt;
}

std::optional<FileError> writeFile(const std::filesystem::path& path, std::string_view bytes,
                                   const Paths& inputs) {
    if (std::optional<FileError> refusal = checkOutput(path, inputs)) {
        return refusal;
    }
    if (const std::optional<std::string> cause = replaceFile(path, bytes)) {
        return FileError{path, DiskFault{Kind::CannotWrite, *cause}};
    }
    return std::nullopt;
}

} // namespace boomoo::system
