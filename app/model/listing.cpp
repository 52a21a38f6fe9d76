#include "model/listing.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>

namespace boomoo::app {

Listing Listing::read(const QString& name, CodeLanguage language) {
    static const QRegularExpression comment(
        QStringLiteral(R"(^ *(?://|#) (?:@(?<part>\w+)$|(?<chinese>.*\p{Han}))?)"));
    static const QRegularExpression ink(QStringLiteral(R"(\S)"));
    const bool wantsChinese = QLocale().language() == QLocale::Chinese;
    QFile file(":/programs/" + name + '.' + suffixOf(language));
    const QString source = file.open(QIODevice::ReadOnly) ? file.readAll().trimmed() : QByteArray();
    Listing listing;
    QString part;
    qsizetype partIndent = 0;
    for (const QString& line : source.split(u'\n')) {
        const QRegularExpressionMatch match = comment.match(line);
        const qsizetype indent = line.indexOf(ink);
        if (match.hasCaptured("part")) {
            part = match.captured("part");
            partIndent = indent;
        } else if (!match.hasMatch() || match.hasCaptured("chinese") == wantsChinese) {
            part = indent >= 0 && indent < partIndent ? QString() : part;
            listing.lines.push_back({line, indent >= 0 ? part : QString()});
        }
    }
    return listing;
}

QString Listing::text() const {
    QString all;
    for (const Line& line : lines) {
        all += line.text + u'\n';
    }
    return all;
}

} // namespace boomoo::app
