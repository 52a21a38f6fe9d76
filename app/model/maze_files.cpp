#include "model/maze_files.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

#include <deque>

namespace boomoo::app::files {
namespace {

using system::DiskFault;
using system::FileError;

std::optional<FileError> checkNotSpecial(const QFileInfo& file) {
    if (file.exists() && !file.isFile() && !file.isDir()) {
        return FileError{file.filesystemFilePath(), DiskFault{DiskFault::Kind::IsSpecial}};
    }
    return std::nullopt;
}

FileError cannotWrite(const QSaveFile& draft) {
    return {QFileInfo(draft.fileName()).filesystemFilePath(),
            DiskFault{DiskFault::Kind::CannotWrite, draft.errorString().toStdString()}};
}

} // namespace

system::FileBytes read(const QString& path) {
    const QFileInfo info(path);
    if (const std::optional<FileError> error = checkNotSpecial(info)) {
        return {.error = error};
    }
    return system::readFile(info.filesystemAbsoluteFilePath());
}

LoadedFile load(const QString& path, const Parser& parse) {
    const system::FileBytes file = read(path);
    return {parse(QFileInfo(path).filesystemFilePath(), file),
            file.error ? QByteArray() : fingerprintOf(file.bytes)};
}

std::optional<FileError> save(const std::vector<FileToWrite>& files, const system::Paths& inputs) {
    std::deque<QSaveFile> drafts;
    for (const auto& [path, bytes] : files) {
        const QFileInfo info(path);
        for (const auto& error :
             {checkNotSpecial(info), system::checkOutput(info.filesystemFilePath(), inputs)}) {
            if (error) {
                return error;
            }
        }
        // In Qt 6.4, commit() overlooks a failure of its own last flush, and puts the empty file in place
        // (QTBUG-132332).
        QSaveFile& draft = drafts.emplace_back(path);
        if (!draft.open(QIODevice::WriteOnly) ||
            draft.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !draft.flush()) {
            return cannotWrite(draft);
        }
    }
    for (QSaveFile& draft : drafts) {
        if (!draft.commit()) {
            return cannotWrite(draft);
        }
    }
    return std::nullopt;
}

QByteArray fingerprintOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Md5);
}

bool holdsOther(const QString& path, const QByteArray& fingerprint) {
    if (!QFileInfo(path).isFile()) {
        return false;
    }
    const system::FileBytes file = read(path);
    return file.error || fingerprintOf(file.bytes) != fingerprint;
}

} // namespace boomoo::app::files
