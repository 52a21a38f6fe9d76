#pragma once

#include "kit/file_dialogs.h"

#include <QTimer>

namespace boomoo::app {

/// The Finder of macOS hands files over as events, one for each. This class passes on those that come
/// together as one list.
class FileOpenEvents : public QObject {
public:
    FileOpenEvents(QObject& parent, const TakePaths& take);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QStringList m_paths;
    QTimer m_delay;
};

} // namespace boomoo::app
