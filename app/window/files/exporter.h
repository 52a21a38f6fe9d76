#pragma once

#include "kit/notices.h"
#include "stage/puzzle_commands.h"
#include "window/workspace.h"

namespace boomoo::app {

/// The exporter writes pictures and files for other programs. The document stays as it is, and so do its own
/// files.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(const Workbench& bench, const Workspace& workspace, Notices& notices);

    /// Asks for a path, writes the files, and says how that went.
    void exportFiles(const FileKind& kind, const Host::MakeFiles& make);

private:
    void copyImage();
    void write(const std::vector<FileToWrite>& files, const QString& chosenPath);
    void announce(const QStringList& paths);
    void refresh();

    const Workbench& m_bench;
    const Workspace& m_workspace;
    Notices& m_notices;
};

} // namespace boomoo::app
