#pragma once

#include "model/document.h"

namespace boomoo::app {

/// A document that was never saved, as a recovery file holds it. The format is a promise:
///
///     boomoo-recovery 1
///     {"keepOriginal":false,"name":"a.txt","path":"/home/me/a.txt","selected":0}
///     (the mazes, as in a maze file)
struct UnsavedWork {
    Origin origin;
    int selected = 0;
    std::vector<Maze> mazes;
};

std::string encodeRecovery(const Origin& origin, int selected, const std::string& mazeText);

/// The work, or why it cannot be had.
std::variant<UnsavedWork, Diagnostic> decodeRecovery(std::string_view bytes);

} // namespace boomoo::app
