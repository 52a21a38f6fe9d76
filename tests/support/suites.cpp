#include "support/suites.h"

#include <QFileInfo>
#include <QTemporaryDir>
#include <QTest>

namespace boomoo::test {
namespace {

QMap<QString, MakeSuite>& suites() {
    static QMap<QString, MakeSuite> all;
    return all;
}

} // namespace

bool addSuite(const char* file, MakeSuite make) noexcept {
    suites()[QFileInfo(file).baseName()] = std::move(make);
    return true;
}

int rounds(int usual) {
    const double scale = qEnvironmentVariable("BOOMOO_TEST_SCALE", "1").toDouble();
    return std::max(static_cast<int>(usual * scale), 1);
}

int leastFinds(int usual) {
    return std::min(usual, rounds(usual));
}

int runSuite(QStringList arguments) {
    if (!suites().contains(arguments.value(1))) {
        qWarning("Name one of: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    // No test may touch the user's own settings or recovery files, and neither may a program that it starts.
    const QTemporaryDir home;
    qputenv("BOOMOO_HOME", home.path().toLocal8Bit());
    const std::unique_ptr<QObject> suite = suites()[arguments.takeAt(1)]();
    return QTest::qExec(suite.get(), arguments);
}

} // namespace boomoo::test
