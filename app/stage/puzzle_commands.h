#pragma once

#include "kit/file_dialogs.h"
#include "stage/stage.h"

namespace boomoo::app {

/// What the window does for a puzzle's own commands.
class Host {
public:
    /// Makes the files of an export, given the path that the user has chosen.
    using MakeFiles = std::function<std::vector<FileToWrite>(const QString& path)>;

    virtual ~Host() = default;

    /// Switches to a mode. A document must be open.
    virtual Stage& enter(Mode mode) = 0;

    /// Opens a file as File > Open does, but with another parser.
    virtual void openWith(const QString& path, const Parser& parse) = 0;

    virtual void showError(const QString& text) = 0;

    /// Asks for a path, writes the files, and says how that went.
    virtual void exportFiles(const FileKind& kind, const MakeFiles& make) = 0;
};

/// What one puzzle alone can do with files. It lives as long as the window, and keeps its own actions
/// switched on or off.
class PuzzleCommands : public QObject {
public:
    /// For the File menu.
    virtual QList<QAction*> importActions() const { return {}; }
    virtual QList<QAction*> exportActions() const { return {}; }

    /// Is offered a text that did not read as mazes. Returns whether it takes the text over.
    virtual bool takeOver(const Offer& /*offer*/, const Fact& /*refusal*/) { return false; }
};

} // namespace boomoo::app
