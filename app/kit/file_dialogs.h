#pragma once

#include "kit/controls.h"
#include "model/document.h"

// None of these blocks: each calls back once the user has chosen, and not at all if they cancel.
namespace boomoo::app {

using TakePath = std::function<void(const QString&)>;

/// Starts in the folder of the file `near`, if that is not empty.
void askForFileToOpen(QWidget& parent, const QString& title, const QString& near, const TakePath& take);
void askForFileToSave(QWidget& parent, const QString& title, const QString& suggestion, const TakePath& take);

/// A path for a file made from the document. It is never that of an original that must be kept.
QString suggestedPath(const Origin& origin, const QString& suffix);

void askAboutUnsavedWork(QWidget& parent, const QString& name, const Callback& save, const Callback& discard);

} // namespace boomoo::app
