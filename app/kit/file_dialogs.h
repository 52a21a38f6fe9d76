#pragma once

#include "kit/controls.h"

// None of these blocks: each calls back once the user has chosen, and not at all if they cancel.
namespace boomoo::app {

using TakePath = std::function<void(const QString&)>;

/// The files that a dialog lists. All others are a click away.
struct FileKind {
    QString name;         ///< "Mazes".
    QStringList suffixes; ///< The first is the one that a new file gets.
};

/// Starts in the folder of the file `near`, if that is not empty.
void askForFileToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                      const TakePath& take);
void askForFileToSave(QWidget& parent, const QString& title, const FileKind& kind, const QString& suggestion,
                      const TakePath& take);

void askForFolder(QWidget& parent, const QString& title, const QString& near, const TakePath& take);

} // namespace boomoo::app
