#pragma once

#include "system/platform.h"

#include <QObject>

#include <functional>
#include <memory>
#include <source_location>

namespace boomoo::test {

using MakeSuite = std::function<std::unique_ptr<QObject>()>;

bool addSuite(const char* file, MakeSuite make) noexcept;

/// Makes a class of Qt tests known to `runSuite`, under the name of the file that calls this.
template <typename Suite>
bool addSuite(std::source_location caller = std::source_location::current()) noexcept {
    return addSuite(caller.file_name(), [] { return std::make_unique<Suite>(); });
}

/// Returns the usual number of random rounds times BOOMOO_TEST_SCALE, but at least 1.
int rounds(int usual);

/// Returns how often the rounds must find a case of interest. Fewer rounds lower it, but more do not raise
/// it.
int leastFinds(int usual);

/// Runs the suite that the first argument names, such as `cow_test`. Further arguments go to Qt Test.
int runSuite(QStringList arguments);

/// Returns a file name that begins with markup. Windows allows no angle brackets in a name.
inline QString withMarkup(const QString& name) {
    return (system::isWindows ? "&amp;" : "<b>") + name;
}

} // namespace boomoo::test
