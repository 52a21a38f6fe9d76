#include "model/maze_files.h"

#include "model/paths.h"

#include <QCryptographicHash>

namespace boomoo::app::files {
namespace {

using system::DiskFault;
using system::FileError;

std::optional<FileError> checkNotSpecial(const std::filesystem::path& path) {
    if (std::error_code ignored; std::filesystem::is_other(path, ignored)) {
        return FileError{path, DiskFault{DiskFault::Kind::IsSpecial}};
    }
    return std::nullopt;
}

} // namespace

system::FileBytes read(const QString& path) {
    const std::filesystem::path file = toDiskPath(absolutePath(path));
    if (const std::optional<FileError> error = checkNotSpecial(file)) {
        return {.error = error};
    }
    return system::readFile(file);
}

LoadedFile load(const QString& path, const Parser& parse, const Control& control) {
    const system::FileBytes file = read(path);
    return {parse(toDiskPath(path), file, control), file.error ? QByteArray() : fingerprintOf(file.bytes)};
}

std::optional<FileError> save(const std::vector<FileToWrite>& files, const system::Paths& inputs) {
    for (const FileToWrite& file : files) {
        const std::filesystem::path path = toDiskPath(file.path);
        for (const auto& error : {checkNotSpecial(path), system::checkOutput(path, inputs)}) {
            if (error) {
                return error;
            }
        }
    }
    for (const auto& [path, bytes] : files) {
        if (std::optional<FileError> error = system::writeFile(toDiskPath(path), bytes, inputs)) {
            return error;
        }
    }
    return std::nullopt;
}

QByteArray fingerprintOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Md5);
}

bool holdsOther(const QString& path, const QByteArray& fingerprint) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(toDiskPath(path), ignored)) {
        return false;
    }
    const system::FileBytes file = read(path);
    return file.error || fingerprintOf(file.bytes) != fingerprint;
}

} // namespace boomoo::app::files
