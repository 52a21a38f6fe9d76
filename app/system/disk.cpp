#include "formats/disk.h"

#include <array>
#include <cerrno>
#include <random>

namespace boomoo {
namespace {

FileBytes failure(std::string cause) {
    return {.error = Diagnostic{0, 0, std::move(cause)}};
}

FileBytes systemFailure() {
    return failure("cannot be read: " + std::generic_category().message(errno));
}

FileBytes tooLarge(std::size_t limit) {
    return failure("the file is larger than the limit of " + std::to_string(limit >> 20) + " MiB");
}

std::FILE* openFile(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
    return _wfopen(path.c_str(), std::filesystem::path(mode).c_str());
#else
    return std::fopen(path.c_str(), mode);
#endif
}

/// Writes and closes a stream, which may have failed to open.
std::error_code fill(std::FILE* stream, std::string_view bytes) {
    const bool isWritten =
        stream != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
    const bool isClosed = stream != nullptr && std::fclose(stream) == 0;
    return {isWritten && isClosed ? 0 : errno, std::generic_category()};
}

std::error_code replace(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code error;
    const std::filesystem::file_status old = std::filesystem::status(path, error);
    if (std::filesystem::exists(old) && !std::filesystem::is_regular_file(old)) {
        return fill(openFile(path, "wb"), bytes); // A pipe or a device cannot be replaced.
    }
    const std::filesystem::path target =
        std::filesystem::exists(old) ? std::filesystem::canonical(path, error) : path;
    const std::filesystem::path draft =
        target.parent_path() / (".boomoo-" + std::to_string(std::random_device()()));
    error = fill(openFile(draft, "wbx"), bytes);
    if (!error && std::filesystem::exists(old)) {
        std::filesystem::permissions(draft, old.permissions(), error);
    }
    if (!error) {
        std::filesystem::rename(draft, target, error);
    }
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
    return error;
}

} // namespace

FileBytes readStream(std::FILE* stream, std::size_t limit) {
    FileBytes file;
    std::array<char, 16384> buffer;
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream)) {
        if (file.bytes.size() + count > limit) {
            return tooLarge(limit);
        }
        file.bytes.append(buffer.data(), count);
    }
    if (std::ferror(stream) != 0) {
        return systemFailure();
    }
    return file;
}

FileBytes readFile(const std::filesystem::path& path, std::size_t limit) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) {
        return failure("this is a folder, not a file");
    }
    if (const std::uintmax_t size = std::filesystem::file_size(path, error); !error && size > limit) {
        return tooLarge(limit);
    }
    std::FILE* stream = openFile(path, "rb");
    if (stream == nullptr) {
        return systemFailure();
    }
    FileBytes file = readStream(stream, limit);
    std::fclose(stream);
    return file;
}

std::optional<std::string> writeFile(const std::filesystem::path& path, std::string_view bytes) {
    const std::error_code error = replace(path, bytes);
    return error ? std::optional("cannot be written: " + error.message()) : std::nullopt;
}

std::filesystem::path fromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string placeIn(std::string_view name, const Diagnostic& diagnostic) {
    std::string place(name);
    if (diagnostic.line > 0) {
        place += ":" + std::to_string(diagnostic.line) + ":" + std::to_string(diagnostic.column);
    }
    return place + ": ";
}

} // namespace boomoo
