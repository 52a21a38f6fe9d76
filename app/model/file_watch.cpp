#include "model/file_watch.h"

#include <QFileInfo>

namespace boomoo::app {

FileWatch::FileWatch() {
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        follow(m_path);
        emit touched();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // The watcher forgets a file that is removed or replaced. A change to its folder shows when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path)) {
            m_pause.start();
        }
    });
}

void FileWatch::follow(const QString& path) {
    m_path = path;
    m_pause.stop();
    for (const QString& old : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(old);
    }
    if (!m_path.isEmpty()) {
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
    }
}

} // namespace boomoo::app
