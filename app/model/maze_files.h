#pragma once

#include "formats/disk.h"

#include <QCoreApplication>

namespace boomoo::app {

/// A file as it was read.
struct LoadedFile {
    ReadResult content;
    QByteArray fingerprint; ///< Of its bytes; empty if it could not be read.
    int agents = 0;         ///< If it is a scenario.
};

struct FileToWrite {
    QString path;
    std::string bytes;
};

/// The disk, as the window uses it. Any thread may call these.
struct MazeFiles {
    Q_DECLARE_TR_FUNCTIONS(MazeFiles)

public:
    static FileBytes read(const QString& path);

    /// Of a scenario, the first `ghosts` agents are taken.
    static LoadedFile load(const QString& path, int ghosts = 1);

    /// Replaces the file in one step, or leaves it as it was. Returns what went wrong, or nothing.
    static std::optional<QString> save(const QString& path, std::string bytes);

    /// Replaces none of the files until all are written.
    static std::optional<QString> saveAll(std::span<const FileToWrite> files);

    static QByteArray fingerprintOf(std::string_view bytes);

    /// "NAME, line 3, column 5: cause".
    static QString describe(const QString& name, const Diagnostic& diagnostic);
};

} // namespace boomoo::app
