#include "model/maze_files.h"

#include "formats/load.h"
#include "formats/scenario.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

#include <deque>

namespace boomoo::app {
namespace {

/// A pipe or a device, which could keep a thread waiting for good.
bool isSpecial(const QFileInfo& file) {
    return file.exists() && !file.isFile() && !file.isDir();
}

} // namespace

FileBytes MazeFiles::read(const QString& path) {
    const QFileInfo info(path);
    if (isSpecial(info)) {
        return {.error = Diagnostic{0, 0, tr("this is a pipe or a device, not a file").toStdString()}};
    }
    return readFile(info.filesystemFilePath());
}

LoadedFile MazeFiles::load(const QString& path, int ghosts) {
    const FileBytes file = read(path);
    if (file.error) {
        return {{.error = file.error}};
    }
    ReadResult content = loadMazes(file.bytes, QFileInfo(path).filesystemPath(), ghosts);
    const int agents = content.skippedText ? scenario::countAgents(file.bytes).value_or(0) : 0;
    return {std::move(content), fingerprintOf(file.bytes), agents};
}

std::optional<QString> MazeFiles::save(const QString& path, std::string bytes) {
    return saveAll(std::array{FileToWrite{path, std::move(bytes)}});
}

std::optional<QString> MazeFiles::saveAll(std::span<const FileToWrite> files) {
    std::deque<QSaveFile> drafts;
    for (const auto& [path, bytes] : files) {
        if (isSpecial(QFileInfo(path))) {
            return tr("It is a pipe or a device, not a file");
        }
        // In Qt 6.4, commit() overlooks a failure of its own last flush, and puts the empty file in place
        // (QTBUG-132332).
        QSaveFile& draft = drafts.emplace_back(path);
        if (!draft.open(QIODevice::WriteOnly) ||
            draft.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !draft.flush()) {
            return draft.errorString();
        }
    }
    for (QSaveFile& draft : drafts) {
        if (!draft.commit()) {
            return draft.errorString();
        }
    }
    return std::nullopt;
}

QByteArray MazeFiles::fingerprintOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Md5);
}

QString MazeFiles::describe(const QString& name, const Diagnostic& diagnostic) {
    const QString cause = QString::fromStdString(diagnostic.message);
    if (diagnostic.line == 0) {
        return tr("%1: %2").arg(name, cause);
    }
    return tr("%1, line %2, column %3: %4")
        .arg(name, QString::number(diagnostic.line), QString::number(diagnostic.column), cause);
}

} // namespace boomoo::app
