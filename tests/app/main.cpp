#include "support/driver.h"
#include "support/suites.h"

#include <QApplication>

using namespace boomoo::test;

namespace {

/// The program that the test of recovery kills: the window, with the mouse button still down in the middle of
/// a stroke.
int editForever(const QString& path, const QByteArray& dataFolder) {
    const Home own;
    qputenv("BOOMOO_HOME", dataFolder);
    Driver driver(path);
    driver.press("Ctrl+1");
    QTest::mousePress(driver.window().windowHandle(), Qt::LeftButton, {}, driver.pointOf({1, 3}));
    driver.hover({1, 5});
    QDir(own.path(".")).removeRecursively(); // No destructor will run.
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    return arguments.value(1) == "--edit" ? editForever(arguments.value(2), qgetenv("BOOMOO_HOME"))
                                          : runSuite(arguments);
}
