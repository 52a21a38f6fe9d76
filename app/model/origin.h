#pragma once

#include "model/maze_files.h"

namespace boomoo::app {

/// An origin says where a document came from, and where Save puts it.
struct Origin {
    QString name; ///< The window's title shows this name.
    QString path; ///< The path is empty if there is no file.
    /// The file holds more than the mazes, so Save must ask for another name.
    bool keepOriginal = false;
    /// The user knows of the bytes with this fingerprint, so Save may replace them.
    QByteArray fingerprint;
    system::Paths inputs;              ///< The mazes come from these files, so no export may replace one.
    Parser parse = system::parseMazes; ///< The file is reloaded with this parser.
    system::Format format = system::Format::Mazes;
    bool isLesson = false;
    QString example; ///< A built-in example has its file's name here.
};

/// Suggests a path for a file made from the document. It is never that of an original that must be kept.
QString suggestedPath(const Origin& origin, const QString& suffix);

} // namespace boomoo::app
