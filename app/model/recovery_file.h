#pragma once

#include "model/origin.h"

#include <QStringList>

namespace boomoo::app {

/// A recovery file holds a document that was never saved. Every later release must read this format:
///
///     boomoo-recovery 1
///     {"keepOriginal":false,"name":"a.txt","path":"/home/me/a.txt","selected":0}
///     (the mazes, as in a maze file)
///
/// The second line may also have `fingerprint`, the MD5 of the original's bytes in hexadecimal, and `typed`,
/// the texts that were not mazes yet, by maze number.
struct UnsavedWork {
    Origin origin;
    int selected = 0;
    std::vector<Maze> mazes;
    QStringList typedTexts; ///< Each maze has one entry.
};

/// This says why a file cannot be read as a recovery file of this version.
enum class ForeignFile { NotRecovery, LaterVersion };

std::string encodeRecovery(const Origin& origin, int selected, const std::string& mazeText,
                           const QStringList& typedTexts);

using RecoveryContent = std::variant<UnsavedWork, ForeignFile, system::FileError>;

/// `path` is used only to name the file in an error.
RecoveryContent decodeRecovery(std::string_view bytes, const std::filesystem::path& path = {});

} // namespace boomoo::app
