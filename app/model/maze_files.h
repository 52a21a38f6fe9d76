#pragma once

#include "system/load.h"

#include <QString>

namespace boomoo::app {

/// Turns a file's bytes into mazes. Any thread may call it.
using Parser = std::function<system::LoadedMazes(const std::filesystem::path&, const system::FileBytes&)>;

/// A file as it was read.
struct LoadedFile : system::LoadedMazes {
    QByteArray fingerprint; ///< Of its bytes; empty if it could not be read.
};

/// A text that the user has brought: a file, or else what was pasted.
struct Offer {
    QString path;
    QString pasted;
};

struct FileToWrite {
    QString path;
    std::string bytes;
};

// The disk, as the window uses it. Any thread may call these. Pipes and devices are refused, since they could
// keep a thread waiting for good.
namespace files {

system::FileBytes read(const QString& path);
LoadedFile load(const QString& path, const Parser& parse);

/// Writes the files as `system::writeFile` does, but none unless all pass its checks. Returns what went
/// wrong, or nothing.
std::optional<system::FileError> save(const std::vector<FileToWrite>& files,
                                      const system::Paths& inputs = {});

QByteArray fingerprintOf(std::string_view bytes);

/// Whether a file is there that holds other bytes than those with the fingerprint.
bool holdsOther(const QString& path, const QByteArray& fingerprint);

} // namespace files
} // namespace boomoo::app
