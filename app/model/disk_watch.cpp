#include "model/disk_watch.h"

#include <QFileInfo>

namespace boomoo::app {

DiskWatch::DiskWatch(const Document& document) : m_document(document) {
    connect(&document, &Document::statusChanged, this, &DiskWatch::followDocument);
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

void DiskWatch::look() {
    renewWatch();
    m_reading.start([path = m_path, parse = m_document.origin().parse](
                        const Job::Worker&) { return files::load(path, parse); },
                    [this](const LoadedFile& file) {
                        if (std::exchange(m_seen, file.fingerprint) != file.fingerprint) {
                            emit changed(file);
                        }
                    });
}

void DiskWatch::followDocument() {
    const Origin& origin = m_document.origin();
    if (origin.path != m_path || origin.fingerprint != m_known) {
        m_path = origin.path;
        m_known = origin.fingerprint;
        m_seen = origin.fingerprint;
        renewWatch();
    }
}

void DiskWatch::renewWatch() {
    m_pause.stop();
    m_reading.cancel();
    for (const QString& old : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(old);
    }
    if (!m_path.isEmpty()) {
        m_watcher.addPaths({m_path, QFileInfo(m_path).absolutePath()});
    }
}

} // namespace boomoo::app
