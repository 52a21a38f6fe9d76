#include "formats/disk.h"

#include <array>
#include <cerrno>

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
#ifdef _WIN32
    std::FILE* stream = _wfopen(path.c_str(), L"rb");
#else
    std::FILE* stream = std::fopen(path.c_str(), "rb");
#endif
    if (stream == nullptr) {
        return systemFailure();
    }
    FileBytes file = readStream(stream, limit);
    std::fclose(stream);
    return file;
}

std::string placeIn(std::string_view name, const Diagnostic& diagnostic) {
    std::string place(name);
    if (diagnostic.line > 0) {
        place += ":" + std::to_string(diagnostic.line) + ":" + std::to_string(diagnostic.column);
    }
    return place + ": ";
}

} // namespace boomoo
