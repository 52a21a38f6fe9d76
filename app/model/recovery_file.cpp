#include "model/recovery_file.h"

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

std::string encodeRecovery(const Origin& origin, int selected, const std::string& mazeText) {
    const QJsonObject facts{{"name", origin.name},
                            {"path", origin.path},
                            {"keepOriginal", origin.keepOriginal},
                            {"selected", selected}};
    return std::string(signature).append(version) + "\n" +
           QJsonDocument(facts).toJson(QJsonDocument::Compact).toStdString() + "\n" + mazeText;
}

std::variant<UnsavedWork, Diagnostic> decodeRecovery(std::string_view bytes) {
    const std::string_view first = takeLine(bytes);
    if (!first.starts_with(signature)) {
        return Diagnostic{1, 1, "this is not a recovery file"};
    }
    if (first.substr(signature.size()) != version) {
        return Diagnostic{1, 1, "a later release of BooMoo wrote this file, and is needed to open it"};
    }
    // The mazes are what matters, so damaged facts only fall back to their defaults.
    const std::string_view second = takeLine(bytes);
    const QJsonObject facts = QJsonDocument::fromJson(QByteArrayView(second).toByteArray()).object();
    ReadResult content = readMazes(bytes);
    if (content.error) {
        content.error->line += content.error->line > 0 ? headerLines : 0;
        return *content.error;
    }
    return UnsavedWork{{facts["name"].toString(), facts["path"].toString(), facts["keepOriginal"].toBool()},
                       facts["selected"].toInt(),
                       std::move(content.mazes)};
}

} // namespace boomoo::app
