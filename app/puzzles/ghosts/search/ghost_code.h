#pragma once

#include "puzzles/ghosts/search/search_clock.h"

#include <QCoreApplication>

namespace boomoo::app {

/// The three searches as pseudocode. It follows `solver/ghosts/plain/plain_search.cpp`.
struct GhostCode {
    Q_DECLARE_TR_FUNCTIONS(GhostCode)

public:
    static QStringList linesOf(Algorithm algorithm);
    /// The one to light at a step, or -1.
    static int lineAt(const SearchClock& clock, int step);

private:
    /// One that only adds to its neighbours is never lit.
    using Line = std::pair<std::optional<SearchLine>, QString>;

    static std::vector<Line> codeOf(Algorithm algorithm);
};

} // namespace boomoo::app
