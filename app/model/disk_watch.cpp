#include "model/disk_watch.h"

#include <QFileInfo>

namespace boomoo::app {

DiskWatch::DiskWatch() {
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &DiskWatch::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // A file that is removed or replaced drops out of the watch. Its folder tells when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path)) {
            m_pause.start();
        }
    });
}

void DiskWatch::watch(const QString& path, const QByteArray& fingerprint, int ghosts) {
    m_pause.stop();
    m_reading.cancel();
    for (const QString& old : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(old);
    }
    m_path = path;
    m_fingerprint = fingerprint;
    m_ghosts = ghosts;
    if (!path.isEmpty()) {
        m_watcher.addPaths({path, QFileInfo(path).absolutePath()});
    }
}

void DiskWatch::look() {
    watch(m_path, m_fingerprint, m_ghosts);
    m_reading.start(
        [path = m_path, ghosts = m_ghosts](const Job::Worker&) { return MazeFiles::load(path, ghosts); },
        [this](const LoadedFile& file) {
            if (std::exchange(m_fingerprint, file.fingerprint) != file.fingerprint) {
                emit changed(file);
            }
        });
}

} // namespace boomoo::app
