#pragma once

#include "kit/notices.h"
#include "window/workspace.h"

namespace boomoo::app {

/// The actions that trade with other programs, without changing the document: pictures, other formats and
/// plans.
class ExchangeCommands : public QObject {
    Q_OBJECT

public:
    ExchangeCommands(const Workbench& bench, const Puzzles& puzzles, Workspace& workspace, Notices& notices);

private:
    void copyImage();
    void write(const ExportFormat& format, const QString& path);
    void announce(const QStringList& paths);
    void refresh();

    const Workbench& m_bench;
    Workspace& m_workspace;
    Notices& m_notices;
    QList<QAction*> m_pictureActions;
    QAction* m_openPlan;
    std::vector<std::pair<QAction*, const ExportFormat*>> m_formats;
};

} // namespace boomoo::app
