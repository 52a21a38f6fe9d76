#include "model/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace boomoo::app {

void installLanguage() {
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QStringLiteral(":/translations/boomoo_en.qm"))) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace boomoo::app
