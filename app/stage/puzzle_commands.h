#pragma once

#include "kit/file_dialogs.h"
#include "stage/stage.h"

namespace boomoo::app {

/// A puzzle's own commands ask the window for these things.
class Host {
public:
    /// This makes the files of an export, given the path that the user has chosen.
    using MakeFiles = std::function<std::vector<FileToWrite>(const QString& path)>;

    virtual ~Host() = default;

    /// Opens a file as File > Open does, but with another parser and perhaps a view.
    virtual void openWith(const QString& path, const Parser& parse, const std::optional<View>& view) = 0;

    virtual void showError(const QString& text) = 0;

    /// Asks for a path, writes the files, and says how that went.
    virtual void exportFiles(const FileKind& kind, const MakeFiles& make) = 0;
};

/// This class holds what one puzzle alone can do with files. It keeps its own actions switched on or off.
class PuzzleCommands : public QObject {
public:
    // The File menu lists these actions.
    virtual QList<QAction*> importActions() const { return {}; }
    virtual QList<QAction*> exportActions() const { return {}; }

    /// Returns whether it takes over a text that did not read as mazes.
    virtual bool takeOver(const IncomingText& /*offer*/, const Fact& /*refusal*/) { return false; }
};

} // namespace boomoo::app
