#pragma once

#include "kit/controls.h"

#include <QStringList>

// None of these dialogs blocks. Each calls back once the user has chosen, and not at all if they cancel.
namespace boomoo::app {

using TakePath = std::function<void(const QString&)>;
using TakePaths = std::function<void(const QStringList&)>;

/// A FileKind says which files a dialog lists at first. The user can switch to all files.
struct FileKind {
    QString name;         ///< The filter shows this name, such as "Mazes".
    QStringList suffixes; ///< A new file gets the first suffix.
};

/// Starts in the folder of the file `near`, if that is not empty.
void askForFileToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                      const TakePath& take);
void askForFilesToOpen(QWidget& parent, const QString& title, const FileKind& kind, const QString& near,
                       const TakePaths& take);
void askForFileToSave(QWidget& parent, const QString& title, const FileKind& kind, const QString& suggestion,
                      const TakePath& take);

void askForFolder(QWidget& parent, const QString& title, const QString& near, const TakePath& take);

} // namespace boomoo::app
