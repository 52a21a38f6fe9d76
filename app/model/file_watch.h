#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace boomoo::app {

/// A FileWatch signals that a file may have been changed, replaced or removed, once the writer has paused.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Watches this file in place of the last one. An empty path ends the watching.
    void follow(const QString& path);
    const QString& path() const { return m_path; }

signals:
    void touched();

private:
    QString m_path;
    QFileSystemWatcher m_watcher;
    QTimer m_debounce;
};

} // namespace boomoo::app
