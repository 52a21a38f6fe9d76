#include "model/maze_files.h"

#include "formats/disk.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSaveFile>

namespace boomoo::app {
namespace {

/// A pipe or a device, which could keep a thread waiting for good.
bool isSpecial(const QFileInfo& file) {
    return file.exists() && !file.isFile() && !file.isDir();
}

} // namespace

LoadedFile MazeFiles::load(const QString& path) {
    const QFileInfo info(path);
    if (isSpecial(info)) {
        return {{.error = Diagnostic{0, 0, tr("this is a pipe or a device, not a file").toStdString()}}};
    }
    const FileBytes file = readFile(info.filesystemFilePath());
    if (file.error) {
        return {{.error = file.error}};
    }
    return {readMazes(file.bytes), fingerprintOf(file.bytes)};
}

std::optional<QString> MazeFiles::save(const QString& path, std::string_view bytes) {
    if (isSpecial(QFileInfo(path))) {
        return tr("It is a pipe or a device, not a file");
    }
    QSaveFile file(path);
    // In Qt 6.4, commit() overlooks a failure of its own last flush and puts the empty file in place
    // (QTBUG-132332).
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) &&
        file.flush() && file.commit()) {
        return std::nullopt;
    }
    return file.errorString();
}

QByteArray MazeFiles::fingerprintOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Md5);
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
