#include "model/settings.h"

#include <QSettings>

namespace boomoo::app::settings {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto recentKey = "files/recent";
constexpr auto compilerKey = "judge/compiler";
constexpr int mostRecentFiles = 8;

QSettings store() {
    return ownHome().isEmpty() ? QSettings() : QSettings(ownHome() + "/boomoo.conf", QSettings::IniFormat);
}

} // namespace

int Number::get() const {
    bool isNumber = false;
    const int value = store().value(key).toInt(&isNumber);
    return isNumber && value >= lowest && value <= highest ? value : fallback;
}

void Number::set(int value) const {
    store().setValue(key, std::clamp(value, lowest, highest));
}

QString ownHome() {
    return qEnvironmentVariable("BOOMOO_HOME");
}

QString compiler() {
    return store().value(compilerKey).toString();
}

void setCompiler(const QString& path) {
    store().setValue(compilerKey, path);
}

Control limits() {
    return {.timeLimit = std::chrono::seconds(timeLimit.get()),
            .memoryLimit = static_cast<std::uint64_t>(memoryLimit.get()) << 20};
}

QByteArray geometry() {
    return store().value(geometryKey).toByteArray();
}

void setGeometry(const QByteArray& geometry) {
    store().setValue(geometryKey, geometry);
}

QStringList recentFiles() {
    QStringList paths = store().value(recentKey).toStringList();
    paths.removeAll(QString());
    return paths.mid(0, mostRecentFiles);
}

void addRecentFile(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    store().setValue(recentKey, paths.mid(0, mostRecentFiles));
}

void clearRecentFiles() {
    store().remove(recentKey);
}

} // namespace boomoo::app::settings
