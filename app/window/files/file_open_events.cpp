#include "window/files/file_open_events.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace boomoo::app {

FileOpenEvents::FileOpenEvents(QObject& parent, const TakePaths& take) : QObject(&parent) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, [this, take] { take(std::exchange(m_paths, {})); });
    qApp->installEventFilter(this);
}

bool FileOpenEvents::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen) {
        return false;
    }
    m_paths << static_cast<QFileOpenEvent*>(event)->file();
    m_delay.start();
    return true;
}

} // namespace boomoo::app
