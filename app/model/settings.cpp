#include "model/settings.h"

#include <QSettings>

namespace boomoo::app::settings {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto recentKey = "files/recent";
constexpr int mostRecentFiles = 8;

} // namespace

int Number::get() const {
    bool isNumber = false;
    const int value = QSettings().value(key).toInt(&isNumber);
    return isNumber && value >= lowest && value <= highest ? value : fallback;
}

void Number::set(int value) const {
    QSettings().setValue(key, std::clamp(value, lowest, highest));
}

Control limits() {
    return {.timeLimit = std::chrono::seconds(timeLimit.get()),
            .memoryLimit = static_cast<std::uint64_t>(memoryLimit.get()) << 20};
}

QByteArray geometry() {
    return QSettings().value(geometryKey).toByteArray();
}

void setGeometry(const QByteArray& geometry) {
    QSettings().setValue(geometryKey, geometry);
}

QStringList recentFiles() {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeAll(QString());
    return paths.mid(0, mostRecentFiles);
}

void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecentFiles));
}

void clearRecentFiles() {
    QSettings().remove(recentKey);
}

} // namespace boomoo::app::settings
