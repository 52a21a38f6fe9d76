#include "model/recovery_file.h"

#include "model/paths.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace boomoo::app {
namespace {

constexpr std::string_view signature = "boomoo-recovery ";
constexpr std::string_view version = "1";
constexpr int headerLines = 2;

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

} // namespace

std::string encodeRecovery(const Origin& origin, int selected, const std::string& mazeText,
                           const QStringList& typedTexts) {
    QJsonObject typed;
    for (int maze = 0; maze < typedTexts.size(); ++maze) {
        if (!typedTexts[maze].isEmpty()) {
            typed[QString::number(maze)] = typedTexts[maze];
        }
    }
    const QJsonObject facts{{"name", origin.name},
                            {"path", origin.path},
                            {"keepOriginal", origin.keepOriginal},
                            {"fingerprint", QString::fromLatin1(origin.fingerprint.toHex())},
                            {"typed", typed},
                            {"selected", selected}};
    return std::string(signature).append(version) + "\n" +
           QJsonDocument(facts).toJson(QJsonDocument::Compact).toStdString() + "\n" + mazeText;
}

RecoveryContent decodeRecovery(std::string_view bytes, const std::filesystem::path& path) {
    const std::string_view first = takeLine(bytes);
    if (!first.starts_with(signature)) {
        return ForeignFile::NotRecovery;
    }
    if (first.substr(signature.size()) != version) {
        return ForeignFile::LaterVersion;
    }
    // The mazes are what matters, so damaged values in the JSON line just fall back to their defaults.
    const std::string_view second = takeLine(bytes);
    const QJsonObject facts = QJsonDocument::fromJson(QByteArrayView(second).toByteArray()).object();
    ReadResult content = readMazes(bytes);
    if (content.error) {
        content.error->line += content.error->line > 0 ? headerLines : 0;
        return system::FileError{path, *content.error};
    }
    UnsavedWork work{{facts["name"].toString(), facts["path"].toString(), facts["keepOriginal"].toBool(),
                      QByteArray::fromHex(facts["fingerprint"].toString().toLatin1())},
                     facts["selected"].toInt(),
                     std::move(content.mazes)};
    if (!work.origin.path.isEmpty()) {
        work.origin.inputs = {toDiskPath(work.origin.path)};
    }
    const QJsonObject typed = facts["typed"].toObject();
    for (std::size_t maze = 0; maze < work.mazes.size(); ++maze) {
        work.typedTexts << typed[QString::number(maze)].toString();
    }
    return work;
}

} // namespace boomoo::app
