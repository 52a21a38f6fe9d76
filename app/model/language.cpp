#include "model/language.h"

#include "model/settings.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace boomoo::app {

Language languageAmong(const QStringList& locales) {
    for (const QString& name : locales) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript) {
            return Language::Chinese;
        }
        if (locale.language() == QLocale::English) {
            break;
        }
    }
    return Language::English;
}

Language preferredLanguage() {
    switch (settings::language.get()) {
    case settings::InEnglish: return Language::English;
    case settings::InChinese: return Language::Chinese;
    default: return languageAmong(QLocale::system().uiLanguages());
    }
}

void installLanguage(Language language) {
    const bool isChinese = language == Language::Chinese;
    const QLocale locale(isChinese ? "zh_CN" : "en_GB");
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& file : {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_",
                                QStringLiteral(":/translations/boomoo_")}) {
        auto* translator = new QTranslator(qApp);
        if (translator->load(file + (isChinese ? "zh_CN" : "en"))) {
            QCoreApplication::installTranslator(translator);
        }
    }
}

} // namespace boomoo::app
