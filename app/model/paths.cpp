#include "model/paths.h"

#include "system/file_error.h"

#include <QDir>
#include <QUrl>

namespace boomoo::app {
namespace {

constexpr char16_t firstLowSurrogate = 0xDC00;

QByteArray bytesOfName(const QString& name) {
    if (name.isValidUtf16()) {
        return name.toUtf8();
    }
    QByteArray bytes;
    for (const QChar c : name) {
        bytes += c.isLowSurrogate() ? QByteArray(1, static_cast<char>(c.cell())) : QString(c).toUtf8();
    }
    return bytes;
}

QString nameOfBytes(const QByteArray& bytes) {
    if (bytes.isValidUtf8()) {
        return QString::fromUtf8(bytes);
    }
    QString name;
    for (const unsigned char byte : bytes) {
        name += QChar(byte < 0x80 ? byte : firstLowSurrogate + byte);
    }
    return name;
}

} // namespace

std::filesystem::path toDiskPath(const QString& path) {
    QByteArrayList names;
    for (const QString& name : path.split('/')) {
        names << bytesOfName(name);
    }
    return system::fromUtf8(names.join('/').toStdString());
}

QString fromDiskPath(const std::filesystem::path& path) {
    QStringList names;
    for (const QByteArray& bytes : QByteArray::fromStdString(system::toUtf8(path)).split('/')) {
        names << nameOfBytes(bytes);
    }
    return QDir::fromNativeSeparators(names.join('/'));
}

QString localPathOf(const QUrl& url) {
    const QByteArray bytes = QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
    return !url.isLocalFile() || bytes.isValidUtf8() ? url.toLocalFile() : fromDiskPath(bytes.toStdString());
}

QString absolutePath(const QString& path) {
    std::error_code ignored;
    return QDir::cleanPath(fromDiskPath(std::filesystem::absolute(toDiskPath(path), ignored)));
}

} // namespace boomoo::app
