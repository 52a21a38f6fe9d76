#pragma once

#include "model/origin.h"

#include <QStringList>

namespace boomoo::app {

/// A document that was never saved, as a recovery file holds it. The format is a promise:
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
    QStringList typedTexts; ///< By maze.
};

/// Why a file that is not of this format cannot be had.
enum class ForeignFile { NotRecovery, LaterVersion };

std::string encodeRecovery(const Origin& origin, int selected, const std::string& mazeText,
                           const QStringList& typedTexts);

using RecoveryContent = std::variant<UnsavedWork, ForeignFile, system::FileError>;

/// `path` is for the error.
RecoveryContent decodeRecovery(std::string_view bytes, const std::filesystem::path& path = {});

} // namespace boomoo::app
