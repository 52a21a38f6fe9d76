#pragma once

#include "system/load.h"

#include <QString>

namespace boomoo::app {

/// A parser turns a file's bytes into mazes. Any thread may call it.
using Parser = std::function<system::LoadedMazes(const std::filesystem::path&, const system::FileBytes&,
                                                 const Control&)>;
struct LoadedFile : system::LoadedMazes {
    QByteArray fingerprint; ///< The fingerprint is empty if the file could not be read.
};

/// The user brings a text either as a file or by pasting it.
struct IncomingText {
    QString path;
    QString pasted;
};

struct FileToWrite {
    QString path;
    std::string bytes;
};

// The window uses the disk through these functions. Any thread may call these. Pipes and devices are refused,
// since they could keep a thread waiting for good.
namespace files {

system::FileBytes read(const QString& path);
LoadedFile load(const QString& path, const Parser& parse, const Control& control);

/// Writes the files as `system::writeFile` does, but none unless all pass its checks. Returns what went
/// wrong, or nothing.
std::optional<system::FileError> save(const std::vector<FileToWrite>& files,
                                      const system::Paths& inputs = {});

QByteArray fingerprintOf(std::string_view bytes);

/// Tells whether a file exists and holds other bytes than those with the fingerprint.
bool holdsOther(const QString& path, const QByteArray& fingerprint);

} // namespace files
} // namespace boomoo::app
