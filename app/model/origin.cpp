#include "model/origin.h"

#include "model/settings.h"

#include <QDir>

namespace boomoo::app {

QString suggestedPath(const Origin& origin, const QString& suffix) {
    const QFileInfo near(origin.path.isEmpty() ? settings::recentFiles().value(0, QStringLiteral("./"))
                                               : origin.path);
    const QString base = origin.path.isEmpty() ? origin.name : near.completeBaseName();
    const QString path = near.absoluteDir().filePath(base + '.' + suffix);
    return origin.keepOriginal && path == origin.path ? near.absoluteDir().filePath(base + "-copy." + suffix)
                                                      : path;
}

} // namespace boomoo::app
