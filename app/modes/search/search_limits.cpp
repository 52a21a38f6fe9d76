#include "modes/search/search_limits.h"

#include <QCoreApplication>

namespace boomoo::app {
namespace {

constexpr std::uint64_t mostBytes = std::uint64_t{128} << 20;

constexpr std::chrono::duration<double> longestWait{20};

} // namespace

Control searchLimits(Control control) {
    control.memoryLimit = std::min(control.memoryLimit, mostBytes);
    control.timeLimit = std::min(control.timeLimit, longestWait);
    return control;
}

QString whyCutShort(Reason limit) {
    if (limit == Reason::Stopped) {
        return QCoreApplication::translate("Search",
                                           "The search was stopped. You see the part that had run.");
    }
    return QCoreApplication::translate("Search",
                                       "This maze is too large for a plain search. You see its first part.");
}

} // namespace boomoo::app
