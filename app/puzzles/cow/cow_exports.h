#pragma once

#include "stage/puzzle.h"

#include <QCoreApplication>

namespace boomoo::app {

/// This class decides what `boomoo --export` shows of the cow.
struct CowExports {
    Q_DECLARE_TR_FUNCTIONS(CowExports)

public:
    static std::vector<ExportOption> options();
    /// `answer` is the answer's own track, and may be null.
    static ExportResult exhibitOf(const ExportRequest& request, TrackPtr answer);
};

} // namespace boomoo::app
