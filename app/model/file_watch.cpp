#include "model/file_watch.h"

#include <QFileInfo>

namespace boomoo::app {

FileWatch::FileWatch() {
    m_debounce.setSingleShot(true);
    m_debounce.setInterval(200);
    connect(&m_debounce, &QTimer::timeout, this, [this] {
        follow(m_path);
        emit touched();
    });
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounce, qOverload<>(&QTimer::start));
    // The watcher forgets a file that is removed or replaced. A change to its folder shows when it is back.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty() && QFileInfo::exists(m_path)) {
            m_debounce.start();
        }
    });
}

void FileWatch::follow(const QString& path) {
    m_path = path;
    m_debounce.stop();
    for (const QString& old : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(old);
    }
    if (!m_path.isEmpty()) {
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
    }
}

} // namespace boomoo::app
