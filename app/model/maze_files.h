#pragma once

#include <boomoo/formats.h>

#include <QCoreApplication>

namespace boomoo::app {

/// A file as it was read.
struct LoadedFile {
    ReadResult content;
    QByteArray fingerprint; ///< Of its bytes; empty if it could not be read.
};

/// The disk, as the window uses it. Any thread may call these.
struct MazeFiles {
    Q_DECLARE_TR_FUNCTIONS(MazeFiles)

public:
    static LoadedFile load(const QString& path);

    /// Replaces the file in one step, or leaves it as it was. Returns what went wrong, or nothing.
    static std::optional<QString> save(const QString& path, std::string_view bytes);

    static QByteArray fingerprintOf(std::string_view bytes);

    /// "NAME, line 3, column 5: cause".
    static QString describe(const QString& name, const Diagnostic& diagnostic);
};

} // namespace boomoo::app
