#pragma once

#include "model/maze_files.h"

namespace boomoo::app {

/// Where a document came from, and where Save puts it.
struct Origin {
    QString name; ///< For the title.
    QString path; ///< Empty if there is no file.
    /// The file holds more than the mazes, so Save must ask for another name.
    bool keepOriginal = false;
    /// Of the bytes in the file that the user knows of, and that Save may therefore replace.
    QByteArray fingerprint;
    system::Paths inputs;              ///< All files that the mazes come from. No export may replace one.
    Parser parse = system::parseMazes; ///< Reads the file again.
    system::Format format = system::Format::Mazes;
    bool isLesson = false;
    QString example; ///< Which of the built-in examples it is, if any.
};

/// A path for a file made from the document. It is never that of an original that must be kept.
QString suggestedPath(const Origin& origin, const QString& suffix);

} // namespace boomoo::app
