#pragma once

#include "model/job.h"
#include "model/maze_files.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace boomoo::app {

/// Tells when another program changes or removes a file.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    DiskWatch();

    /// `fingerprint` is that of the bytes that are known to be there. An empty path ends the watch. A
    /// scenario is read again with `ghosts` of its agents.
    void watch(const QString& path, const QByteArray& fingerprint, int ghosts = 1);

signals:
    void changed(const boomoo::app::LoadedFile& file);

private:
    void look();

    QString m_path;
    QByteArray m_fingerprint;
    int m_ghosts = 1;
    QFileSystemWatcher m_watcher;
    QTimer m_pause; ///< Lets the other program finish writing.
    Job m_reading;
};

} // namespace boomoo::app
