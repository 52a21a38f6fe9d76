#pragma once

#include <QString>

#include <filesystem>

class QUrl;

// The window keeps paths as text, but a file's name on Linux is bytes, which need not be UTF-8. Each stray
// byte of such a name is kept as a lone surrogate, as Python does. Qt cannot open those names, so every path
// goes through `toDiskPath` on its way to the disk.
namespace boomoo::app {

std::filesystem::path toDiskPath(const QString& path);
QString fromDiskPath(const std::filesystem::path& path);

/// Returns an empty path for a URL that is not a local file.
QString localPathOf(const QUrl& url);

QString absolutePath(const QString& path);

} // namespace boomoo::app
